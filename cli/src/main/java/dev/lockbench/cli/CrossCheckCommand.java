package dev.lockbench.cli;

import dev.lockbench.runformat.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lockbench cross-check}: what {@code make knossos} runs. */
@Command(
    name = "cross-check",
    description = "Have Knossos judge a run's histories too. Exits 1 if it disagrees.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class CrossCheckCommand implements Callable<Integer> {
  @Spec CommandSpec command;
  @Mixin KnossosOptions knossos;

  @Parameters(paramLabel = "DIR", description = "A run folder.")
  Path run;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      converter = TimeConverter.class,
      description = "For all histories together. Default: 10m.")
  Duration limit = Duration.ofMinutes(10);

  @Override
  public Integer call() throws IOException {
    KnossosCrossCheck check = KnossosCrossCheck.of(knossos, histories(), limit);
    command.commandLine().getOut().println(check.sentence());
    if (check.disagreed()) {
      return ExitCode.VIOLATION;
    }
    return check.complete() ? ExitCode.PASSED : ExitCode.INCONCLUSIVE;
  }

  private List<Path> histories() throws IOException {
    Path folder = RunFolder.open(run).resolve("histories");
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException(
          run + " has no histories; 'lockbench run' and 'lockbench verify' record them");
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().matches(".*\\.edn(\\.gz)?")).sorted().toList();
    }
  }
}
