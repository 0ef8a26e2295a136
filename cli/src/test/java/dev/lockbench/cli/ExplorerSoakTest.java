package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.loader.StrategySpec;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.verify.Replay;
import dev.lockbench.verify.Verifier;
import dev.lockbench.verify.explore.Exploration;
import dev.lockbench.verify.explore.Observer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sweeps over seeds, replays and busy machines. They print what they measured. */
@Tag("soak")
class ExplorerSoakTest {
  private static final int REPEATS = 20;

  @TempDir Path temp;

  private final Testbed testbed = Testbeds.local();
  private final Verifier verifier = new Verifier(testbed);

  @BeforeAll
  static void compileAsVerifyDoes() {
    QuickCompilation.request();
  }

  @AfterEach
  void stopServers() {
    testbed.close();
  }

  @ParameterizedTest
  @MethodSource("dev.lockbench.cli.KnownFlaws#all")
  void everySeedFindsEveryKnownFlaw(KnownFlaws recipe) throws Exception {
    for (int seed = 1; seed <= REPEATS; seed++) {
      RunFolder folder = RunFolder.createUnder(temp);
      recipe.assertFoundIn(verify(recipe.strategy(), seeded(seed), folder), folder);
    }
  }

  @ParameterizedTest
  @MethodSource("dev.lockbench.cli.KnownFlaws#all")
  void everySavedScheduleReproduces(KnownFlaws recipe) throws Exception {
    RunFolder folder = RunFolder.createUnder(temp);
    List<String> paths =
        verify(recipe.strategy(), seeded(1), folder).cells().stream()
            .flatMap(cell -> cell.counterexamples().stream())
            .toList();
    ExecutorService threads = Executors.newFixedThreadPool(REPEATS / 2);
    Map<String, Integer> reproduced = new TreeMap<>();
    try (LoadedStrategy strategy = Strategies.load(StrategySpec.of(recipe.strategy()))) {
      for (String path : paths) {
        Callable<Replay> replay = () -> verifier.replay(strategy, folder.counterexample(path));
        for (Future<Replay> result : threads.invokeAll(Collections.nCopies(REPEATS, replay))) {
          reproduced.merge(path, result.get() instanceof Replay.Reproduced ? 1 : 0, Integer::sum);
        }
      }
    } finally {
      threads.shutdownNow();
    }
    System.out.println(recipe + ", reproduced of " + REPEATS + ": " + reproduced.values());

    assertThat(reproduced)
        .isNotEmpty()
        .allSatisfy(
            (path, count) -> assertThat(count).as(path).isGreaterThanOrEqualTo(REPEATS - 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"set-nx-lua", "redlock"})
  void aSoundLockIsNeverBrokenHoweverBusyTheMachine(String strategy) throws Exception {
    List<Grade> grades = new ArrayList<>();
    for (int run = 0; run < 50; run++) {
      AtomicBoolean busy = new AtomicBoolean(run % 2 == 1);
      for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
        new Thread(() -> spinWhile(busy)).start();
      }
      try {
        grades.add(verify(strategy, seeded(run), RunFolder.createUnder(temp)).grade());
      } finally {
        busy.set(false);
      }
    }
    System.out.println(
        strategy
            + ": "
            + grades.stream().collect(Collectors.groupingBy(Grade::label, Collectors.counting())));

    assertThat(grades).doesNotContain(Grade.BROKEN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"set-nx-lua", "redlock"})
  void faultsAtRandomTimesBreakNoSoundLock(String strategy) throws Exception {
    Exploration random =
        new Exploration(
            Optional.empty(), EnumSet.allOf(Fault.class), Duration.ofMinutes(3), 1, true);

    assertThat(verify(strategy, random, RunFolder.createUnder(temp)).grade())
        .isEqualTo(Grade.LEASE_SAFE);
  }

  private static void spinWhile(AtomicBoolean busy) {
    while (busy.get()) {
      Thread.onSpinWait();
    }
  }

  private static Exploration seeded(long seed) {
    return new Exploration(
        Optional.empty(), EnumSet.allOf(Fault.class), Duration.ZERO, seed, false);
  }

  private StrategyVerdict verify(String name, Exploration exploration, RunFolder folder)
      throws InterruptedException {
    try (LoadedStrategy strategy = Strategies.load(StrategySpec.of(name))) {
      return verifier.verify(strategy, exploration, folder, Observer.NONE);
    }
  }
}
