package dev.lockbench.cli;

import dev.lockbench.loader.BuiltIn;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.verify.Verifier;
import dev.lockbench.verify.explore.Exploration;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lockbench run}: a survey, which exits with 0 whatever it finds. */
@Command(
    name = "run",
    description = "Verify and benchmark locks, and write the report.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class RunCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  CommandSpec command;

  @Parameters(
      paramLabel = "STRATEGY",
      description =
          "A built-in name, a .java file, a .jar, or exec:COMMAND (default: the profile's built-ins).")
  List<String> arguments = new ArrayList<>();

  @Option(names = "--profile", paramLabel = "P", description = "smoke, quick (default) or full.")
  Profile profile = Profile.QUICK;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run folder (default: results/<time>).")
  @Nullable Path out;

  @Mixin StrategyOptions strategyOptions = new StrategyOptions();
  @Mixin RedisOptions redis = new RedisOptions();
  @Mixin KnossosOptions knossos = new KnossosOptions();

  @Override
  public Integer call() throws InterruptedException {
    QuickCompilation.request();
    Exploration exploration =
        profile == Profile.FULL
            ? Exploration.core().withBudget(Duration.ofSeconds(40))
            : Exploration.core();
    try (ExitGuard guard = new ExitGuard();
        Lineup lineup = Lineup.load(arguments.isEmpty() ? builtIns() : arguments, strategyOptions);
        Testbed testbed = redis.open()) {
      Verifier verifier = new Verifier(testbed);
      // Of the built-ins, the user's own Redis takes those that run on its topology.
      List<LoadedStrategy> strategies =
          lineup.strategies().stream()
              .filter(strategy -> !arguments.isEmpty() || verifier.canRun(strategy))
              .toList();
      VerifyPhase trials = new VerifyPhase(testbed, strategies, exploration, List.of());
      BenchPhase benchmarks = new BenchPhase(strategies, profile);
      try (Run run = new Run(command.commandLine(), out, testbed, new Lineup(strategies).names())) {
        run.note("Profile", profile.label());
        run.progress().expectAfterwards(benchmarks.estimate());
        List<StrategyVerdict> verdicts = trials.runAsSurvey(run);
        run.progress().expectAfterwards(Duration.ZERO);
        benchmarks.run(testbed, run);
        run.progress()
            .println(
                verdicts.stream()
                    .map(VerifySummary::inOneLine)
                    .collect(Collectors.joining("\n", "\n", "\n")));
        crossCheck(run, verdicts);
        run.finish();
        return ExitCode.PASSED;
      }
    }
  }

  /** Comes after the benchmarks, which Knossos's threads would disturb. */
  private void crossCheck(Run run, List<StrategyVerdict> verdicts) {
    List<Path> histories =
        verdicts.stream()
            .flatMap(verdict -> verdict.histories().stream())
            .map(run.folder()::resolve)
            .toList();
    Duration limit = Duration.ofSeconds(profile == Profile.FULL ? 120 : 20);
    String sentence = KnossosCrossCheck.ifInstalled(knossos, histories, limit).sentence();
    run.crossChecked(sentence);
    run.progress().println(sentence);
  }

  private List<String> builtIns() {
    return Strategies.builtIns().stream()
        .filter(builtIn -> builtIn.profiles().contains(profile.label()))
        .map(BuiltIn::name)
        .toList();
  }
}
