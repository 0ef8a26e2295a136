package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class BenchInterruptionTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void forksEndWithTheRunAndFinishedCellsSurvive(boolean sigkill) throws Exception {
    try (Testbed testbed = Testbeds.local();
        Deployment deployment = testbed.deploy(Layout.SINGLE, 1)) {
      Node server = deployment.masters().get(0);
      server.run(redis -> redis.aclSetUser("app", "on", ">hunter2", "~*", "+@all"));
      Process bench = start("redis://app:hunter2@" + server.uri().getAuthority());
      try {
        await(
            () ->
                !bench.isAlive()
                    || (Files.exists(folder.resolve(BenchFile.FILE))
                        && server.call(redis -> redis.dbSize() > 0)));
        List<ProcessHandle> forks = bench.descendants().toList();
        assertThat(forks)
            .hasSize(2)
            .noneMatch(fork -> fork.info().commandLine().orElse("").contains("hunter2"));

        (sigkill ? bench.destroyForcibly() : terminated(bench)).waitFor();

        await(() -> forks.stream().allMatch(fork -> fork.info().command().isEmpty()));
      } finally {
        bench.destroyForcibly();
      }
      assertThat(RunFolder.open(folder).benchmarks().orElseThrow().results())
          .extracting(BenchResult::outcome)
          .containsOnly(BenchResult.Outcome.MEASURED);
      if (!sigkill) {
        server.run(redis -> assertThat(redis.dbSize()).isZero());
      }
    }
  }

  /** The first workload is over at once, and the second nearly always holds its key. */
  private Process start(String url) throws IOException {
    Path config =
        Files.writeString(
            folder.resolve("load.yaml"),
            "format: 1\nworkloads: [{name: brief}, {name: slow, hold: 200ms}]");
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Lockbench.class.getName());
    builder
        .command()
        .addAll(List.of("bench set-nx-lua --warmup 0 --measure 50ms --iterations 2".split(" ")));
    builder
        .command()
        .addAll(List.of("--redis", url, "--config", config.toString(), "--out", folder.toString()));
    return builder.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();
  }

  private static Process terminated(Process process) {
    process.destroy();
    return process;
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(20);
    }
  }
}
