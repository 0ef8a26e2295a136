package dev.lockbench.loader;

import static dev.lockbench.loader.Fixtures.NOWHERE;
import static dev.lockbench.loader.Fixtures.on;
import static dev.lockbench.loader.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class IsolationTest {
  private static final Duration SKEW = Duration.ofDays(3);

  private final LoadedStrategy strategy = Strategies.load(Probe.class, Map.of("answer", "42"));
  private Instance a;
  private Instance b;

  @BeforeEach
  void startTwoInstances() throws Exception {
    a = strategy.start(NOWHERE);
    b = strategy.start(NOWHERE);
  }

  static Set<String> clocks() {
    return Probe.CLOCKS.keySet();
  }

  @ParameterizedTest
  @MethodSource("clocks")
  void skewReachesOneInstanceOnly(String clock) throws Exception {
    a.skewClock(SKEW);
    assertReads(a, clock, SKEW);
    assertReads(b, clock, Duration.ZERO);
  }

  @Test
  void skewDoesNotLeakThroughALibrarysGlobalThread() throws Exception {
    a.skewClock(SKEW);
    read(a, "library in a shared pool");
    assertReads(b, "library in a shared pool", Duration.ZERO);
  }

  private static void assertReads(Instance instance, String clock, Duration ahead)
      throws Exception {
    long before = System.currentTimeMillis();
    long reading = read(instance, clock) - ahead.toMillis();
    assertThat(reading).isBetween(before, System.currentTimeMillis());
  }

  @Test
  void aSetClockGivesThatReadingEvenAfterALibraryLookedAndRunsOn() throws Exception {
    a.setClock(Instant.ofEpochMilli(1000));
    assertThat(read(a, "library, then own")).isEqualTo(1000);
    assertThat(read(a, "library, then own")).isBetween(1005L, SKEW.toMillis());
  }

  @Test
  void instancesShareLibrariesButNoStatics() throws Exception {
    assertThat(read(a, "calls")).isEqualTo(1);
    assertThat(read(a, "calls")).isEqualTo(2);
    assertThat(read(b, "calls")).isEqualTo(1);
    assertThat(read(a, "library class")).isEqualTo(read(b, "library class"));
  }

  @Test
  void nthThreadsLookAlikeAndUnlikeAnyOther() throws Exception {
    long first = read(a, "thread id");
    assertThat(read(b, "thread id")).isEqualTo(first);
    assertThat(a.newThread(() -> {}).getName()).isEqualTo(b.newThread(() -> {}).getName());
    assertThat(read(a, "thread id")).isNotEqualTo(first);
    assertThat(read(a, "id of a client's thread")).isLessThan(first);
    assertThat(read(a, "context loader")).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pid", "bean pid", "bean name"})
  void eachInstanceHasOneProcessIdOfItsOwn(String way) throws Exception {
    assertThat(read(a, way)).isEqualTo(read(a, "pid")).isNotEqualTo(read(b, way));
  }

  @Test
  void paramsSurviveLoadingTheSpecAgain() throws Exception {
    assertThat(read(Strategies.load(strategy.spec()).start(NOWHERE), "answer")).isEqualTo(42);
  }

  @Test
  @Timeout(120)
  void aClosedInstanceCanBeCollected() throws Exception {
    WeakReference<ClassLoader> classes = usedAndClosed(strategy.start(NOWHERE));
    while (classes.get() != null) {
      System.gc();
      Thread.sleep(10);
    }
    assertThat(read(a, "calls")).isEqualTo(1);
  }

  private static WeakReference<ClassLoader> usedAndClosed(Instance instance) throws Exception {
    try (instance) {
      read(instance, "library");
      return new WeakReference<>(
          on(instance, () -> Thread.currentThread().getContextClassLoader()));
    }
  }

  @Test
  void benchmarkClientsShareClassesOnlyIfTheseHaveNoState() throws Exception {
    LoadedStrategy stateless = Strategies.load(StatelessLock.class, Map.of());
    assertThat(stateless.connect(NOWHERE).getClass())
        .isSameAs(stateless.connect(NOWHERE).getClass());
    assertThat(strategy.connect(NOWHERE).getClass())
        .isNotSameAs(strategy.connect(NOWHERE).getClass());
  }

  @Test
  void benchmarkClientsRunAsWritten() throws Exception {
    assertThat(strategy.connect(NOWHERE).tryAcquire("pid", SKEW, SKEW).orElseThrow().token())
        .hasValue(ProcessHandle.current().pid());
  }
}
