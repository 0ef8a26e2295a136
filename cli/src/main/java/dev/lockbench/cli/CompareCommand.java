package dev.lockbench.cli;

import dev.lockbench.reports.compare.Change;
import dev.lockbench.reports.compare.Comparison;
import dev.lockbench.reports.compare.Margins;
import dev.lockbench.reports.html.ComparisonPage;
import dev.lockbench.runformat.RunFolder;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lockbench compare}. */
@Command(
    name = "compare",
    description = "Exit 1 if a run is slower, less safe or less covered than a baseline.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class CompareCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(index = "0", paramLabel = "BASELINE", description = "The earlier run's folder.")
  Path baseline;

  @Parameters(index = "1", paramLabel = "DIR", description = "The later run's folder.")
  Path later;

  @Option(
      names = "--tolerance",
      paramLabel = "PERCENT",
      description =
          "How far throughput may fall (default: as far as two JVMs can differ, which is 33 with one fork and 21 with three).")
  @Nullable Double tolerance;

  @Option(
      names = "--relative",
      description =
          "Compare speed as a share of each run's ceiling, for runs on different machines.")
  boolean relative;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Where to write the page (default: DIR/compare.html).")
  @Nullable Path html;

  @Override
  public Integer call() {
    Comparison comparison =
        Comparison.of(
            RunFolder.open(baseline),
            RunFolder.open(later),
            new Margins(
                tolerance == null ? OptionalDouble.empty() : OptionalDouble.of(tolerance / 100),
                relative));
    Path page = html == null ? later.resolve("compare.html") : html;
    ComparisonPage.write(page, comparison);
    PrintWriter out = spec.commandLine().getOut();
    comparison.changes().stream()
        .filter(change -> change.kind() != Change.Kind.SAME)
        .map(Change::describe)
        .forEach(out::println);
    out.println(comparison.summary());
    out.println("Comparison: " + page);
    return comparison.regressed() ? ExitCode.VIOLATION : ExitCode.PASSED;
  }
}
