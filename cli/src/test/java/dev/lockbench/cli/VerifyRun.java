package dev.lockbench.cli;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.StrategyVerdict;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs verify, and commands on its results, in this JVM. */
final class VerifyRun {
  private final Path out;
  private final StringWriter output = new StringWriter();

  VerifyRun(Path out) {
    this.out = out;
  }

  /** The core schedules alone. */
  int verify(String... arguments) {
    return verifyFor("0s", arguments);
  }

  int verifyFor(String budget, String... arguments) {
    return lockbench(
        Stream.concat(
                Stream.of("verify", "--budget", budget, "--out", out.toString()),
                Stream.of(arguments))
            .toArray(String[]::new));
  }

  int lockbench(String... arguments) {
    output.getBuffer().setLength(0);
    PrintWriter writer = new PrintWriter(output);
    return Lockbench.commandLine().setOut(writer).setErr(writer).execute(arguments);
  }

  /** Of the last command. */
  String output() {
    return output.toString();
  }

  RunFolder folder() {
    return RunFolder.open(out);
  }

  StrategyVerdict verdict() {
    return folder().verdicts().orElseThrow().strategies().get(0);
  }

  Cell cell(Fault fault, Property property) {
    return verdict().cells().stream()
        .filter(cell -> cell.fault() == fault && cell.property() == property)
        .findFirst()
        .orElseThrow();
  }
}
