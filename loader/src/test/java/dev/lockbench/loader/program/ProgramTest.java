package dev.lockbench.loader.program;

import static dev.lockbench.loader.Fixtures.NOWHERE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.loader.Fixtures;
import dev.lockbench.loader.Instance;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.loader.StrategyException;
import dev.lockbench.loader.StrategySpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProgramTest {
  private static final Duration LEASE = Duration.ofSeconds(30);
  private static final String HELLO = "echo '{\"name\":\"t\"}'; ";
  private static final String OK = "echo '{\"ok\":true}'; ";
  private static final String CONNECTED = HELLO + "read -r r; " + OK;

  /** Starts a child, and gives the child's process id as every token. */
  private static final String WITH_CHILD =
      "sleep 600 & "
          + CONNECTED
          + "while read -r r; do echo \"{\\\"ok\\\":true,\\\"token\\\":$!}\"; done; wait";

  private final List<LoadedStrategy> loaded = new ArrayList<>();

  @AfterEach
  void closeStrategies() {
    loaded.forEach(LoadedStrategy::close);
  }

  private LoadedStrategy load(String script) {
    loaded.add(
        Strategies.load(
            new StrategySpec("exec:" + script, List.of(), Optional.empty(), Map.of("p", "v"))));
    return loaded.get(loaded.size() - 1);
  }

  private static Hold acquire(LockClient client) throws Exception {
    return client.tryAcquire("k", LEASE, Duration.ofMillis(5)).orElseThrow();
  }

  private static String state(long pid) throws IOException {
    Process ps = new ProcessBuilder("ps", "-o", "stat=", "-p", Long.toString(pid)).start();
    return ps.inputReader().lines().findFirst().orElse("gone").strip();
  }

  private static void awaitState(long pid, String pattern) throws Exception {
    while (!state(pid).matches(pattern)) {
      Thread.sleep(10);
    }
  }

  @Test
  void requestsAreAsDocumented(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("requests");
    String script =
        "echo '{\"name\":\"t\",\"remaining\":true}'; while read -r r; do echo \"$r\" >> '%s';"
                .formatted(log)
            + " echo '{\"ok\":true,\"token\":7,\"remainingMs\":120}'; done";
    Hold hold = acquire(load(script).connect(Fixtures.withPassword(Optional.of("s3cret"))));
    assertThat(hold.token()).hasValue(7);
    assertThat(hold.remaining()).hasValue(Duration.ofMillis(120));
    hold.release();
    assertThat(Files.readString(log))
        .isEqualTo(
            """
            {"op":"connect","nodes":["redis://:s3cret@127.0.0.1:1"],"topology":"single","leaseMs":1000,"password":"s3cret","params":{"p":"v"}}
            {"op":"acquire","key":"k","leaseMs":30000,"waitMs":5}
            {"op":"remaining","key":"k"}
            {"op":"release","key":"k"}
            """);
  }

  @Test
  void aStatedValidityCountsFromBeforeTheRequest() throws Exception {
    LockClient client =
        load(CONNECTED + "read -r r; sleep 0.2; echo '{\"ok\":true,\"remainingMs\":600000}'")
            .connect(NOWHERE);
    assertThat(acquire(client).remaining().orElseThrow().toMillis()).isBetween(1L, 599_800L);
  }

  @Test
  void anErrorIsOrdinaryAndAnInterruptLosesNoReply() throws Exception {
    String script =
        CONNECTED
            + "read -r r; echo '{\"error\":\"timed out\"}'; read -r r; sleep 0.1; echo '{\"ok\":false}'; read -r r; "
            + OK;
    LockClient client = load(script).connect(NOWHERE);
    assertThatThrownBy(() -> acquire(client))
        .isInstanceOf(IOException.class)
        .hasMessage("timed out");
    Thread.currentThread().interrupt();
    assertThat(client.tryAcquire("k", LEASE, LEASE)).isEmpty();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(client.tryAcquire("k", LEASE, LEASE)).isPresent();
  }

  @Test
  void marksCarriageReturnsAndBlankLinesAreIgnored() throws Exception {
    String script =
        "printf '\\357\\273\\277{\"name\":\"t\"}\\r\\n\\r\\n'; while read -r r; do printf '\\n{\"ok\":true}\\r\\n\\n'; done";
    assertThat(load(script).connect(NOWHERE).tryAcquire("k", LEASE, LEASE)).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          echo oops >&2; exit 3                => exited with status 3 before its first line => oops
          PATH=/bin no-such-program-here       => exited with status 127                     => not found
          echo 'unclosed                       => exited with status                         => rror
          echo Starting up; sleep 600          => other than a JSON object                   => Starting up
          yes | tr -d '\\n'                    => at most 64 KB                              => yyy...
          echo '{"name":"t","renew":true}'     => did you mean "renews"                      => "renew"
          sleep 600 & echo left >&2            => exited with status 0                       => left
          """)
  void aBadStartIsQuoted(String script, String cause, String output) {
    assertThatThrownBy(() -> load(script))
        .isInstanceOf(StrategyException.class)
        .hasMessageContaining(cause)
        .satisfies(
            error ->
                assertThat(error.getMessage().split("Its last output:", -1)[1]).contains(output));
  }

  @Test
  void aProgramThatHangsIsKilled() {
    assertThatThrownBy(
            () -> ProgramStrategy.load(StrategySpec.of("exec:sleep 600"), Duration.ofMillis(300)))
        .isInstanceOf(StrategyException.class)
        .hasMessageContainingAll("hangs: no first line", "flush");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          echo Traceback >&2; exit 1                 => Traceback
          echo '{"granted":true}'                    => neither "ok":true
          echo '{"ok":true,"token":"abc"}'           => "token" is not
          printf '{"ok":true}\\n{"ok":true}\\n'; cat => nobody asked for
          """)
  void aBadReplyIsQuoted(String reply, String expected) throws Exception {
    LockClient client = load(CONNECTED + "read -r r; " + reply).connect(NOWHERE);
    assertThatThrownBy(() -> acquire(client).release())
        .isInstanceOf(StrategyException.class)
        .hasMessageContaining(expected);
  }

  @Test
  void aQuoteHidesThePassword() {
    LoadedStrategy strategy = load(HELLO + "read -r r; printf '%s\\n' \"$r\" >&2");
    assertThatThrownBy(() -> strategy.connect(Fixtures.withPassword(Optional.of("top\"se cret"))))
        .hasMessageContaining("\"password\":\"***\"")
        .hasMessageNotContaining("cret");
  }

  @Test
  void signalsReachTheWholeGroup() throws Exception {
    Instance instance = load(WITH_CHILD).start(NOWHERE);
    long child = acquire(instance.client()).token().orElseThrow();
    instance.pause();
    awaitState(child, "T.*");
    instance.resume();
    awaitState(child, "S.*");
    assertThat(acquire(instance.client()).token()).hasValue(child);
    instance.crash();
    awaitState(child, "gone|Z.*");
    assertThatThrownBy(() -> acquire(instance.client())).isInstanceOf(IOException.class);
  }

  @Test
  void theSpecLoadsAgainUnchanged() {
    StrategySpec spec = load(HELLO + "cat").spec();
    assertThat(spec.argument()).startsWith("exec:cd '" + Path.of("").toAbsolutePath() + "'");
    assertThat(load(spec.argument().substring("exec:".length())).spec()).isEqualTo(spec);
  }

  /** Stops a program that has a child, prints the child's id, and waits to be killed. */
  static final class Victim {
    public static void main(String[] arguments) throws Exception {
      Instance instance = Strategies.load(StrategySpec.of("exec:" + WITH_CHILD)).start(NOWHERE);
      long child =
          instance
              .client()
              .tryAcquire("k", Duration.ZERO, Duration.ZERO)
              .orElseThrow()
              .token()
              .orElseThrow();
      instance.pause();
      System.out.println(child);
      System.in.read();
    }
  }

  @Test
  void evenStoppedProgramsDieWithAKilledJvm() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process jvm =
        new ProcessBuilder(
                java, "-cp", System.getProperty("java.class.path"), Victim.class.getName())
            .start();
    long child = Long.parseLong(jvm.inputReader().readLine());
    assertThat(state(child)).doesNotMatch("gone|Z.*");
    jvm.destroyForcibly();
    awaitState(child, "gone|Z.*");
  }
}
