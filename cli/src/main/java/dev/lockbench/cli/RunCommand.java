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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lockbench run}: a survey, which exits with 0 whatever it finds. */
@Command(
    name = "run",
    description = "Verify and benchmark locks, and write the report.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class RunCommand implements Callable<Integer> {

  @Parameters(
      paramLabel = "STRATEGY",
      description =
          "A built-in name, a .java file, a .jar, or exec:COMMAND (default: the profile's built-ins).")
  List<String> arguments = new ArrayList<>();

  @Option(names = "--profile", paramLabel = "P", description = "smoke, quick (default) or full.")
  Profile profile = Profile.QUICK;

  @Mixin RunOptions runs = new RunOptions();
  @Mixin KnossosOptions knossos = new KnossosOptions();

  @Override
  public Integer call() throws InterruptedException {
    QuickCompilation.request();
    return runs.perform(arguments.isEmpty() ? builtIns() : arguments, this::survey);
  }

  private int survey(Testbed testbed, List<LoadedStrategy> loaded) throws InterruptedException {
    Verifier verifier = new Verifier(testbed);
    // Of the built-ins, the user's own Redis takes those that run on its topology.
    List<LoadedStrategy> strategies =
        loaded.stream()
            .filter(strategy -> !arguments.isEmpty() || verifier.canRun(strategy))
            .toList();
    Duration budget = profile == Profile.FULL ? Duration.ofSeconds(40) : Duration.ZERO;
    VerifyPhase trials =
        new VerifyPhase(testbed, strategies, Exploration.core().withBudget(budget), List.of());
    BenchPhase benchmarks = new BenchPhase(strategies, profile);
    try (Run run = runs.begin(testbed, strategies)) {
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
