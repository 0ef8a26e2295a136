package dev.lockbench.cli;

import dev.lockbench.linearizability.Checker;
import dev.lockbench.linearizability.Result;
import dev.lockbench.linearizability.format.Tuples;
import dev.lockbench.linearizability.history.HistoryException;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.reports.HistoryPage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code lockbench check}: a verdict on each of some Jepsen histories. */
@Command(name = "check", description = "Check Jepsen histories for linearizability.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class CheckCommand implements Callable<Integer> {
  enum Judge {
    NATIVE,
    KNOSSOS
  }

  @Spec CommandSpec command;
  @Mixin KnossosOptions knossos;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "EDN, JSON or JSON Lines, perhaps gzipped; - is standard input.")
  List<String> files;

  @Option(
      names = "--model",
      required = true,
      paramLabel = "MODEL",
      description =
          "mutex, owned-mutex, reentrant-mutex, fenced-mutex, lease, register, cas-register, or a .java or .clj file.")
  String modelName;

  @Option(names = "--checker", paramLabel = "native|knossos", description = "Default: native.")
  Judge judge = Judge.NATIVE;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      converter = TimeConverter.class,
      description = "For checking each file. Default: 60s.")
  Duration limit = Duration.ofSeconds(60);

  @Option(
      names = "--independent",
      paramLabel = "yes|no|detect",
      description = "Whether values are [key value] pairs. Default: detect.")
  Tuples tuples = Tuples.DETECT;

  @Option(names = "--json", description = "Print a line of JSON for each file.")
  boolean json;

  @Option(
      names = "--html",
      paramLabel = "PAGE",
      description = "Draw the history around its counterexample.")
  @Nullable Path html;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (limit.isZero()) {
      throw new IllegalArgumentException("--timeout must be more than 0; the longest is 24h");
    }
    if (html != null) {
      checkPageName(html);
    }
    Model<?> model = ModelArgument.resolve(modelName, knossos);
    Checker checker = judge == Judge.KNOSSOS ? knossos.load().checker(model) : Checker.of(model);
    Set<Integer> codes = new HashSet<>();
    for (String file : files) {
      try {
        codes.add(show(CheckedFile.of(file, tuples, checker, limit), model));
      } catch (HistoryException e) {
        command.commandLine().getErr().println("lockbench: " + e.getMessage());
        codes.add(ExitCode.BAD_INPUT);
      }
    }
    return Stream.of(ExitCode.BAD_INPUT, ExitCode.VIOLATION, ExitCode.INCONCLUSIVE)
        .filter(codes::contains)
        .findFirst()
        .orElse(ExitCode.PASSED);
  }

  private void checkPageName(Path page) throws IOException {
    if (files.size() > 1) {
      throw new IllegalArgumentException("--html draws one history; give one FILE");
    }
    Path history = Path.of(files.get(0));
    if (Files.exists(page) && Files.exists(history) && Files.isSameFile(page, history)) {
      throw new IllegalArgumentException("--html would overwrite the history; name another file");
    }
  }

  private int show(CheckedFile checked, Model<?> model) throws IOException {
    PrintWriter out = command.commandLine().getOut();
    (json ? List.of(checked.json()) : checked.lines()).forEach(out::println);
    out.flush();
    Result result = checked.result();
    if (html != null) {
      HistoryPage.write(
          html,
          checked.history().source(),
          result.verdict(),
          checked.sentence(),
          HistoryTimeline.of(checked, model));
    }
    if (result instanceof Result.Valid) {
      return ExitCode.PASSED;
    }
    return result instanceof Result.Invalid ? ExitCode.VIOLATION : ExitCode.INCONCLUSIVE;
  }
}
