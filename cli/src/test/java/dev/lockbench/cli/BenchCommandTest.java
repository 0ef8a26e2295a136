package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.bench.plan.Plan;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.bench.WorkloadSettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
  private static final String BRIEFLY = " --warmup 0 --measure 100ms --iterations 2";

  @TempDir Path folder;
  private final StringWriter output = new StringWriter();

  @Test
  void runsAFilesWorkloadOnAClusterBehindAnAddedRoundTrip() throws IOException {
    Path config =
        Files.writeString(
            folder.resolve("load.yaml"),
            "format: 1\nworkloads:\n- {name: ../Café v2, clients: 3, keys: 50, skew: 1, lease: 1500ms}\n");

    int code =
        bench(
            "fenced-queue redlock --topology cluster --round-trip 1ms" + BRIEFLY,
            "--config",
            config.toString());

    assertThat(code).as(output.toString()).isEqualTo(ExitCode.PASSED);
    assertThat(output.toString())
        .contains("../Café v2", "not-applicable: it does not run on the cluster topology");
    assertThat(results())
        .filteredOn(cell -> cell.strategy().equals("fenced-queue"))
        .extracting(BenchResult::settings)
        .containsExactly(new WorkloadSettings(3, 1, 50, 1, 0, 1500, 5000, 1, 1));
  }

  @Test
  void measuresAProgramOnlyWhereAClientIsOneThreadAndFailsOneThatLocksNothing() throws IOException {
    Path program =
        Files.writeString(
            folder.resolve("yes.sh"),
            "echo '{\"name\":\"yes\"}'\nwhile read -r line; do echo '{\"ok\":true}'; done\n");

    int code =
        bench("--workloads solo,hot-threads --clients 4" + BRIEFLY, "exec:sh '" + program + "'");

    assertThat(code).as(output.toString()).isEqualTo(ExitCode.VIOLATION);
    assertThat(results())
        .filteredOn(cell -> !cell.ceiling())
        .extracting(BenchResult::outcome)
        .containsExactly(Outcome.MEASURED, Outcome.NOT_APPLICABLE, Outcome.VOID);
  }

  @Test
  void sweepsByDefaultUnlessTheWorkloadsAreChosen() {
    assertThat(plan("").load()).isPresent();
    assertThat(plan("").lease()).isPresent();
    assertThat(plan("--workloads solo").load()).isEmpty();
    assertThat(plan("--workloads solo --rates 100").load()).isPresent();
    assertThat(plan("--sweeps load").lease()).isEmpty();
  }

  @Test
  void timesApplyToEveryWorkload() {
    assertThat(plan("--hold 2ms").workloads())
        .hasSize(5)
        .extracting(Workload::hold)
        .containsOnly(Duration.ofMillis(2));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --workloads hot-client | did you mean hot-clients?
          --sweeps laod          | did you mean load?
          --hold 5               | is not a time
          --clients 0            | must be at least 1
          --skew 1               | skew needs keys
          --processes 0          | use 1 to 32 processes
          --iterations 1         | use 2 to 1000 iterations
          --measure 1ms          | measure for longer
          --rates 0              | a rate must be from 1
          --hold-p99 1ms         | a p99 of 1 to 1000 times
          --config missing.yaml  | missing.yaml does not exist
          """)
  void refusesBadOptionsBeforeStartingAnything(String options, String message) {
    assertThat(bench("set-nx-lua " + options)).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(output.toString()).contains(message);
    assertThat(folder).isEmptyDirectory();
  }

  private int bench(String words, String... more) {
    String[] arguments =
        Stream.of(
                new String[] {"bench", "--out", folder.resolve("run").toString()},
                words.split(" "),
                more)
            .flatMap(Stream::of)
            .toArray(String[]::new);
    return Lockbench.commandLine()
        .setOut(new PrintWriter(output))
        .setErr(new PrintWriter(output))
        .execute(arguments);
  }

  private static Plan plan(String options) {
    BenchCommand command =
        Lockbench.commandLine()
            .parseArgs(("bench set-nx-lua " + options).split(" "))
            .subcommand()
            .commandSpec()
            .commandLine()
            .getCommand();
    return command.options.plan(Profile.QUICK);
  }

  private List<BenchResult> results() {
    return RunFolder.open(folder.resolve("run")).benchmarks().orElseThrow().results();
  }
}
