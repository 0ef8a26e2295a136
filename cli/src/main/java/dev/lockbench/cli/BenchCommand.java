package dev.lockbench.cli;

import dev.lockbench.bench.plan.Plan;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.testbed.Testbed;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lockbench bench}. */
@Command(
    name = "bench",
    description = "Measure what locks cost.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class BenchCommand implements Callable<Integer> {

  @Parameters(
      arity = "1..*",
      paramLabel = "STRATEGY",
      description = "A built-in name, a .java file, a .jar, or exec:COMMAND.")
  List<String> arguments = new ArrayList<>();

  @Option(names = "--profile", paramLabel = "P", description = "smoke, quick (default) or full.")
  Profile profile = Profile.QUICK;

  @Mixin BenchOptions options = new BenchOptions();
  @Mixin RunOptions runs = new RunOptions();

  @Override
  public Integer call() throws InterruptedException {
    Plan plan = options.plan(profile);
    return runs.perform(arguments, (testbed, strategies) -> measure(testbed, strategies, plan));
  }

  private int measure(Testbed testbed, List<LoadedStrategy> strategies, Plan plan)
      throws InterruptedException {
    try (Run run = runs.begin(testbed, strategies)) {
      BenchFile results = new BenchPhase(strategies, plan).run(testbed, run);
      run.finish();
      return exitCode(results);
    }
  }

  private static int exitCode(BenchFile results) {
    List<Outcome> outcomes =
        results.results().stream()
            .filter(cell -> !cell.ceiling())
            .map(BenchResult::outcome)
            .toList();
    if (outcomes.contains(Outcome.VOID)) {
      return ExitCode.VIOLATION;
    }
    return outcomes.contains(Outcome.FAILED) || !outcomes.contains(Outcome.MEASURED)
        ? ExitCode.INCONCLUSIVE
        : ExitCode.PASSED;
  }
}
