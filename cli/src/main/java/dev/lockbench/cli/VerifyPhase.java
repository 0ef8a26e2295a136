package dev.lockbench.cli;

import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.VerifyFile;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.verify.Verifier;
import dev.lockbench.verify.explore.Exploration;
import dev.lockbench.verify.explore.Observer;
import dev.lockbench.verify.explore.Runner;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** The fault trials of a run. */
final class VerifyPhase {
  /** What the core schedules usually take. */
  private static final Duration USUAL = Duration.ofSeconds(14);

  private final Verifier verifier;
  private final List<LoadedStrategy> strategies;
  private final Exploration exploration;
  private final List<String> required;
  private final Map<Integer, StrategyVerdict> verdicts = new TreeMap<>();

  /** Fails at once if a strategy does not run on the topology. */
  VerifyPhase(
      Testbed testbed,
      List<LoadedStrategy> strategies,
      Exploration exploration,
      List<String> required) {
    this.verifier = new Verifier(testbed);
    this.strategies = strategies;
    this.exploration = exploration;
    this.required = required;
    strategies.forEach(strategy -> verifier.topologyFor(strategy, exploration.topology()));
  }

  /** One strategy after another, showing what each sends and the first thing that breaks it. */
  List<StrategyVerdict> runInDetail(Run run) throws InterruptedException {
    begin(run);
    for (int position = 0; position < strategies.size(); position++) {
      LoadedStrategy strategy = strategies.get(position);
      run.progress().expectAfterwards(each().multipliedBy(strategies.size() - position - 1L));
      StrategyVerdict verdict =
          verify(position, run, new VerifyNarrator(strategy.name(), run.progress()));
      run.progress().println(VerifySummary.inDetail(verdict, run.folder()));
    }
    return List.copyOf(verdicts.values());
  }

  /** Three at a time, since trials mostly wait for leases, with a line for each strategy. */
  List<StrategyVerdict> runAsSurvey(Run run) throws InterruptedException {
    begin(run);
    int atOnce = 3;
    // Side by side they share the cores, so they gain less than their number.
    long due =
        System.nanoTime() + each().multipliedBy(strategies.size() + 3L).dividedBy(2).toNanos();
    Observer observer =
        new Observer() {
          @Override
          public void progressed(int done, int total, Duration left) {
            Duration overall =
                Collections.max(List.of(left, Duration.ofNanos(due - System.nanoTime())));
            run.progress()
                .update(
                    "Verifying: %d of %d strategies done".formatted(finished(), strategies.size()),
                    overall);
          }
        };
    ExecutorService threads = Executors.newFixedThreadPool(atOnce);
    try {
      List<Future<StrategyVerdict>> running =
          IntStream.range(0, strategies.size())
              .mapToObj(position -> threads.submit(() -> verify(position, run, observer)))
              .toList();
      for (Future<StrategyVerdict> verdict : running) {
        run.progress().println(VerifySummary.inOneLine(Runner.resultOf(verdict)));
      }
    } finally {
      threads.shutdownNow();
      // They stop their servers and remove their keys.
      boolean unused = threads.awaitTermination(5, TimeUnit.SECONDS);
    }
    return List.copyOf(verdicts.values());
  }

  private void begin(Run run) {
    run.note(
        "Fault trials",
        "%s, seed %d, budget %d s a strategy"
            .formatted(
                exploration.random() ? "faults at random times" : "faults aimed at each command",
                exploration.seed(),
                exploration.budget().toSeconds()));
    run.folder().write(VerifyFile.FILE, new VerifyFile(VerifyFile.FORMAT, required, List.of()));
  }

  private StrategyVerdict verify(int position, Run run, Observer observer)
      throws InterruptedException {
    StrategyVerdict verdict =
        verifier.verify(strategies.get(position), exploration, run.folder(), observer);
    synchronized (this) {
      verdicts.put(position, verdict);
      run.folder()
          .write(
              VerifyFile.FILE,
              new VerifyFile(VerifyFile.FORMAT, required, List.copyOf(verdicts.values())));
    }
    return verdict;
  }

  private synchronized int finished() {
    return verdicts.size();
  }

  private Duration each() {
    return Collections.max(List.of(USUAL, exploration.budget()));
  }
}
