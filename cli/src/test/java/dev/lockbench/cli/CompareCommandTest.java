package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.RunInfo;
import dev.lockbench.runformat.verify.Coverage;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.VerifyFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
  private final StringWriter output = new StringWriter();
  @TempDir Path folder;

  @Test
  void onlyAWorseRunExitsWithOne() {
    String fenced = run(Grade.FENCED);
    String leaseSafe = run(Grade.LEASE_SAFE);

    assertThat(lockbench("compare", leaseSafe, fenced)).isEqualTo(ExitCode.PASSED);
    assertThat(lockbench("compare", fenced, leaseSafe)).isEqualTo(ExitCode.VIOLATION);
    assertThat(output.toString()).contains("worse: lock (single), grade: fenced -> lease-safe");
    assertThat(Path.of(leaseSafe, "compare.html")).content().contains("Worse than the baseline");
  }

  @Test
  void aDamagedRunIsBadInputAndNoRegression() throws IOException {
    String run = run(Grade.FENCED);
    Path file =
        Files.writeString(Path.of(run, VerifyFile.FILE), "{\"format\": 1, \"required\": []}");

    assertThat(lockbench("compare", run, run)).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(lockbench("report", run)).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(output.toString().lines())
        .hasSize(2)
        .containsOnly(
            "lockbench: " + file + " is damaged: strategies is missing; restore it or run again");
  }

  private String run(Grade grade) {
    RunFolder run = RunFolder.create(folder.resolve(grade.label()));
    run.write(RunInfo.FILE, new RunInfo(1, "", "", true, List.of(), Map.of(), ""));
    StrategyVerdict verdict =
        new StrategyVerdict(
            "lock",
            "",
            "single",
            grade,
            List.of(),
            List.of(),
            new Coverage(1, 1, 1, 0, 0, 1),
            List.of(),
            List.of(),
            1,
            1);
    run.write(VerifyFile.FILE, new VerifyFile(1, List.of(), List.of(verdict)));
    return run.path().toString();
  }

  private int lockbench(String... arguments) {
    PrintWriter out = new PrintWriter(output, true);
    return Lockbench.commandLine().setOut(out).setErr(out).execute(arguments);
  }
}
