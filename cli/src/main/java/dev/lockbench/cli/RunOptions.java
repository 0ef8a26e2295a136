package dev.lockbench.cli;

import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.testbed.Testbed;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command that runs strategies and writes a run folder takes. */
final class RunOptions {
  /** A command's work, which gives its exit code. */
  interface Work {
    int with(Testbed testbed, List<LoadedStrategy> strategies) throws InterruptedException;
  }

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run folder (default: results/<time>).")
  @Nullable Path out;

  @Mixin StrategyOptions strategyOptions = new StrategyOptions();
  @Mixin RedisOptions redis = new RedisOptions();

  /** Loads the strategies and opens the testbed for as long as the work takes. */
  int perform(List<String> arguments, Work work) throws InterruptedException {
    try (ExitGuard guard = new ExitGuard();
        Lineup lineup = Lineup.load(arguments, strategyOptions);
        Testbed testbed = redis.open()) {
      return work.with(testbed, lineup.strategies());
    }
  }

  /** Claims the run folder. */
  Run begin(Testbed testbed, List<LoadedStrategy> strategies) {
    return new Run(
        command.commandLine(),
        out,
        testbed,
        strategies.stream().map(LoadedStrategy::name).toList());
  }
}
