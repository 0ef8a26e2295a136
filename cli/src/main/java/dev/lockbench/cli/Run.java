package dev.lockbench.cli;

import dev.lockbench.reports.Report;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.RunInfo;
import dev.lockbench.runformat.Secrets;
import dev.lockbench.runformat.Shell;
import dev.lockbench.testbed.Testbed;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A run in progress: its folder, what it records about itself, and its report. */
final class Run implements AutoCloseable {
  private final RunFolder folder;
  private final Progress progress;
  private final String started = Instant.now().toString();
  private final String commandLine;
  private final List<String> strategies;
  private final Map<String, String> environment = new LinkedHashMap<>();
  private String crossCheck = "Knossos did not cross-check this run.";

  /** Claims {@code out}, or a new folder under {@code results}, and marks the run as unfinished. */
  Run(CommandLine command, @Nullable Path out, Testbed testbed, List<String> strategies) {
    this.folder = out == null ? RunFolder.createUnder(Path.of("results")) : RunFolder.create(out);
    this.progress = new Progress(command.getOut(), command.getErr());
    this.strategies = strategies;
    this.commandLine =
        command.getParseResult().originalArgs().stream()
            .map(argument -> Shell.word(Secrets.hide(argument)))
            .collect(Collectors.joining(" ", "lockbench ", ""));
    environment.put(
        "Machine",
        "%s %s, %d cores"
            .formatted(
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors()));
    environment.put("JVM", System.getProperty("java.vm.name") + " " + Runtime.version());
    environment.put("Server", testbed.description());
    writeInfo(false);
  }

  RunFolder folder() {
    return folder;
  }

  Progress progress() {
    return progress;
  }

  /** Adds a setting to the report's method section. */
  void note(String label, String value) {
    environment.put(label, value);
    writeInfo(false);
  }

  void crossChecked(String sentence) {
    crossCheck = sentence;
  }

  /** Marks the run as complete. */
  void finish() {
    writeInfo(true);
  }

  /** Builds the report of whatever the run got done. */
  @Override
  public void close() {
    try {
      progress.println("Report: " + Report.write(folder));
    } finally {
      progress.close();
    }
  }

  private void writeInfo(boolean complete) {
    folder.write(
        RunInfo.FILE,
        new RunInfo(
            RunInfo.FORMAT, started, commandLine, complete, strategies, environment, crossCheck));
  }
}
