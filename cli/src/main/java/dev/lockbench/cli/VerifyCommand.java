package dev.lockbench.cli;

import dev.lockbench.api.Topology;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.runformat.Labelled;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Judgement;
import dev.lockbench.runformat.verify.Requirements;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.verify.explore.Exploration;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lockbench verify}. */
@Command(
    name = "verify",
    description = "Find what breaks locks, and grade them.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class VerifyCommand implements Callable<Integer> {
  /** When faults strike. */
  enum Explore {
    AIMED,
    RANDOM
  }

  @Parameters(
      arity = "1..*",
      paramLabel = "STRATEGY",
      description = "A built-in name, a .java file, a .jar, or exec:COMMAND.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "--require",
      split = ",",
      paramLabel = "R",
      description =
          "What decides the exit code: a grade (default: lease-safe), or cells such as failover:exclusion.")
  List<String> required = new ArrayList<>();

  @Option(
      names = "--topology",
      paramLabel = "T",
      description =
          "single, replicated, sentinel, cluster or quorum (default: the strategy's simplest).")
  @Nullable Topology topology;

  @Option(
      names = "--faults",
      split = ",",
      paramLabel = "F",
      description = "Only these faults (default: all, which a grade needs).")
  List<String> faults = new ArrayList<>();

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description =
          "The time for each strategy (default: 20s). The core schedules run even if they take longer.")
  Duration budget = Duration.ofSeconds(20);

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the order of the schedules (default: 1).")
  long seed = 1;

  @Option(
      names = "--explore",
      paramLabel = "HOW",
      description = "aimed (default) strikes at each command; random strikes at random times.")
  Explore explore = Explore.AIMED;

  @Mixin RunOptions runs = new RunOptions();

  @Override
  public Integer call() throws InterruptedException {
    QuickCompilation.request();
    Requirements requirements = Requirements.parse(required);
    Exploration exploration =
        new Exploration(
            Optional.ofNullable(topology), chosenFaults(), budget, seed, explore == Explore.RANDOM);
    return runs.perform(
        arguments, (testbed, strategies) -> verify(testbed, strategies, exploration, requirements));
  }

  private int verify(
      Testbed testbed,
      List<LoadedStrategy> strategies,
      Exploration exploration,
      Requirements requirements)
      throws InterruptedException {
    VerifyPhase phase = new VerifyPhase(testbed, strategies, exploration, requirements.labels());
    try (Run run = runs.begin(testbed, strategies)) {
      List<StrategyVerdict> verdicts = phase.runInDetail(run);
      run.finish();
      Judgement judgement = Judgement.worstOf(verdicts.stream().map(requirements::judge).toList());
      run.progress()
          .println(
              "Required %s: %s"
                  .formatted(
                      String.join(", ", requirements.labels()), judgement.outcome().label()));
      return switch (judgement.outcome()) {
        case PASSED -> ExitCode.PASSED;
        case VIOLATED -> ExitCode.VIOLATION;
        case INCONCLUSIVE -> {
          judgement.reasons().forEach(reason -> run.progress().println("  " + reason));
          yield ExitCode.INCONCLUSIVE;
        }
      };
    }
  }

  private Set<Fault> chosenFaults() {
    return faults.isEmpty()
        ? EnumSet.allOf(Fault.class)
        : faults.stream()
            .map(name -> Labelled.parse("fault", name, List.of(Fault.values())))
            .collect(Collectors.toSet());
  }
}
