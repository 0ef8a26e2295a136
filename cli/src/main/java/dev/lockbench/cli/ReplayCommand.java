package dev.lockbench.cli;

import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.loader.StrategySpec;
import dev.lockbench.runformat.JsonFiles;
import dev.lockbench.runformat.Secrets;
import dev.lockbench.runformat.verify.Counterexample;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.verify.Replay;
import dev.lockbench.verify.Verifier;
import dev.lockbench.verify.show.Columns;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lockbench replay}. */
@Command(
    name = "replay",
    description = "Run a counterexample's schedule again. Exits with 1 if it reproduces.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class ReplayCommand implements Callable<Integer> {
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  CommandSpec command;

  @SuppressWarnings("NullAway.Init")
  @Parameters(
      paramLabel = "FILE",
      description = "A .json file from a run's counterexamples folder.")
  Path file;

  @Option(
      names = "--strategy",
      paramLabel = "STRATEGY",
      description = "Run it against this strategy instead, such as a fixed or moved one.")
  @Nullable String strategy;

  @Mixin StrategyOptions strategyOptions = new StrategyOptions();
  @Mixin RedisOptions redis = new RedisOptions();

  @Override
  public Integer call() throws InterruptedException {
    Counterexample saved = JsonFiles.read(file, Counterexample.class, Counterexample.FORMAT);
    StrategySpec spec = spec(saved.strategy());
    PrintWriter out = command.commandLine().getOut();
    try (ExitGuard guard = new ExitGuard();
        LoadedStrategy loaded = Strategies.load(spec);
        Testbed testbed = redis.open()) {
      out.printf(
          "Replaying %s:%s against %s%s on %s%n%n",
          saved.schedule().fault().label(),
          saved.property().label(),
          Secrets.hide(spec.argument()),
          asOptions(loaded.spec().params()),
          saved.topology());
      out.flush();
      Replay replay = new Verifier(testbed).replay(loaded, saved);
      if (replay instanceof Replay.Reproduced reproduced) {
        out.println(Columns.of(reproduced.counterexample()) + "\nReproduced.");
        return ExitCode.VIOLATION;
      }
      if (replay instanceof Replay.Inconclusive inconclusive) {
        out.println("Inconclusive: " + inconclusive.why() + ".");
        return ExitCode.INCONCLUSIVE;
      }
      out.println("Not reproduced: the schedule ran, and " + saved.property().label() + " held.");
      return ExitCode.PASSED;
    }
  }

  private static String asOptions(Map<String, String> params) {
    return params.entrySet().stream()
        .map(param -> " --param " + Secrets.hide(param.getKey() + "=" + param.getValue()))
        .sorted()
        .collect(Collectors.joining());
  }

  /** What the file says, except where the command line says otherwise. */
  private StrategySpec spec(Counterexample.Source saved) {
    StrategySpec given =
        strategyOptions.spec(Objects.requireNonNullElse(strategy, saved.argument()));
    Map<String, String> params = new HashMap<>(saved.params());
    params.putAll(given.params());
    requireWhole(given.argument(), "--strategy");
    params.forEach((name, value) -> requireWhole(value, "--param " + name + "=VALUE"));
    return new StrategySpec(
        given.argument(),
        given.classpath().isEmpty()
            ? saved.classpath().stream().map(Path::of).toList()
            : given.classpath(),
        given
            .className()
            .or(() -> Optional.ofNullable(strategy == null ? saved.className() : null)),
        params);
  }

  private void requireWhole(String text, String option) {
    if (text.contains(Secrets.HIDDEN)) {
      throw new IllegalArgumentException(
          file + " does not hold the strategy's password; give it again with " + option);
    }
  }
}
