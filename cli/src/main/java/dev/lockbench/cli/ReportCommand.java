package dev.lockbench.cli;

import dev.lockbench.reports.Report;
import dev.lockbench.runformat.RunFolder;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lockbench report}. */
@Command(
    name = "report",
    description = "Write index.html, summary.md and junit.xml from a run's files.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ReportCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "DIR", description = "The run's folder, such as results/<time>.")
  Path folder;

  @Override
  public Integer call() {
    spec.commandLine().getOut().println("Report: " + Report.write(RunFolder.open(folder)));
    return ExitCode.PASSED;
  }
}
