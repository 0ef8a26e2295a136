package dev.lockbench.cli;

import static dev.lockbench.cli.LockbenchProcess.BRIEFLY;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What happens when lockbench itself, or a server it started, meets trouble. */
class OwnFaultsIT {
  private static final String LONG_BENCH =
      "bench set-nx-lua --redis local --workloads solo --warmup 100ms --measure 600s";

  /** As a terminal starts a job: in a process group of its own, and not ignoring Ctrl-C. */
  private static final List<String> AS_A_JOB = List.of("setsid", "env", "--default-signal=INT");

  @TempDir Path temp;

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @CsvSource({"INT, true", "TERM, false", "KILL, false"})
  void aStoppedBenchmarkLeavesNothingBehind(String signal, boolean toGroup) throws Exception {
    try (var run = new LockbenchProcess(temp, AS_A_JOB, LONG_BENCH, Map.of())) {
      run.awaitDescendant("java");
      stopAndExpectNothingLeft(run, signal, toGroup);
    }
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @CsvSource({"INT, true", "KILL, false"})
  void aStoppedVerificationLeavesNothingBehind(String signal, boolean toGroup) throws Exception {
    try (var run = new LockbenchProcess(temp, AS_A_JOB, "verify redlock --redis local", Map.of())) {
      LockbenchProcess.await(() -> run.descendants().size() > 10);
      stopAndExpectNothingLeft(run, signal, toGroup);
    }
  }

  private static void stopAndExpectNothingLeft(LockbenchProcess run, String signal, boolean toGroup)
      throws Exception {
    List<ProcessHandle> started = run.descendants();
    String kill = "kill -s " + signal + " -- " + (toGroup ? "-" : "") + run.pid();
    assertThat(new ProcessBuilder("sh", "-c", kill).start().waitFor()).isZero();

    assertThat(run.exitCode()).isNotIn(ExitCode.PASSED, ExitCode.VIOLATION);
    // A process that has ended and awaits its reaper has no command.
    LockbenchProcess.await(
        () ->
            started.stream()
                .allMatch(process -> !process.isAlive() || process.info().command().isEmpty()));
    LockbenchProcess.await(() -> run.temporaryFolder().toFile().list().length == 0);
    assertThat(run.output()).doesNotContain("\tat ");
  }

  @Test
  void twoRunsAtOnceBothSucceed() throws Exception {
    try (var first = new LockbenchProcess(temp, "bench set-nx-lua --redis local" + BRIEFLY);
        var second = new LockbenchProcess(temp, "bench set-nx-lua --redis local" + BRIEFLY)) {
      first.expectExit(ExitCode.PASSED);
      second.expectExit(ExitCode.PASSED);
    }
  }

  @Test
  void aServerThatDiesGivesOneMessage() throws Exception {
    try (var run = new LockbenchProcess(temp, LONG_BENCH)) {
      run.awaitDescendant("java");
      run.awaitDescendant("redis|valkey").destroyForcibly();

      run.expectExit(ExitCode.BAD_INPUT);
      assertThat(run.output()).containsOnlyOnce("died").doesNotContain("\tat ");
    }
  }

  @Test
  void aLockThatFillsTheHeapGivesOneMessage() throws Exception {
    Path lock =
        Files.writeString(
            temp.resolve("Hoarder.java"),
            """
        import dev.lockbench.api.*;
        import java.util.*;

        public class Hoarder implements LockStrategy {
          static final List<long[]> KEPT = new Vector<>();

          public LockClient connect(Endpoints redis) {
            new Thread(() -> { while (true) KEPT.add(new long[1000]); }).start();
            return (key, lease, wait) -> {
              Thread.sleep(5000);
              return Optional.empty();
            };
          }
        }
        """);
    try (var run =
        new LockbenchProcess(
            temp,
            List.of(),
            List.of("verify", lock.toString(), "--redis", "local"),
            Map.of("JDK_JAVA_OPTIONS", "-Xmx64m"))) {
      run.expectExit(ExitCode.BAD_INPUT);
      assertThat(run.output()).contains("out of memory", "-Xmx").doesNotContain("Exception");
    }
  }

  @Test
  void withoutAServerOneLineSaysWhatToInstall() throws Exception {
    try (var run =
        new LockbenchProcess(
            temp, List.of(), "verify set-nx-lua --redis local", Map.of("PATH", temp.toString()))) {
      run.expectExit(ExitCode.BAD_INPUT);
      assertThat(run.output()).hasLineCount(1).contains("apt install redis-server");
    }
  }
}
