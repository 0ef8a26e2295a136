package dev.lockbench.cli;

import dev.lockbench.bench.plan.Plan;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.testbed.Testbed;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lockbench bench}. */
@Command(
    name = "bench",
    description = "Measure what locks cost.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class BenchCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "STRATEGY",
      description = "A built-in name, a .java file, a .jar, or exec:COMMAND.")
  List<String> arguments = new ArrayList<>();

  @Option(names = "--profile", paramLabel = "P", description = "smoke, quick (default) or full.")
  Profile profile = Profile.QUICK;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run folder (default: results/<time>).")
  @Nullable Path out;

  @Mixin BenchOptions options = new BenchOptions();
  @Mixin StrategyOptions strategyOptions = new StrategyOptions();
  @Mixin RedisOptions redis = new RedisOptions();

  @Override
  public Integer call() throws InterruptedException {
    Plan plan = options.plan(profile);
    try (ExitGuard guard = new ExitGuard();
        Lineup lineup = Lineup.load(arguments, strategyOptions);
        Testbed testbed = redis.open();
        Run run = new Run(command.commandLine(), out, testbed, lineup.names())) {
      BenchFile results = new BenchPhase(lineup.strategies(), plan).run(testbed, run);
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
