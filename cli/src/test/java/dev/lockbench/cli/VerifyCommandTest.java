package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.Verdict;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class VerifyCommandTest {
  @TempDir Path temp;

  private final StringWriter output = new StringWriter();

  @ParameterizedTest
  @MethodSource("dev.lockbench.cli.KnownFlaws#all")
  void findsWhatIsKnownToBreakEachRecipe(KnownFlaws recipe) {
    boolean broken = recipe.grade() == Grade.BROKEN;
    // A grade above broken needs every fault.
    Stream<Fault> faults = broken ? recipe.faults().stream() : Stream.of(Fault.values());

    int exit =
        verify(
            recipe.strategy(),
            "--faults",
            faults.map(Fault::label).collect(Collectors.joining(",")));

    recipe.assertFoundIn(verdict(), folder());
    assertThat(exit).isEqualTo(broken ? ExitCode.VIOLATION : ExitCode.PASSED);
    assertThat(
            lockbench(
                "check",
                folder().resolve(verdict().histories().get(0)).toString(),
                "--model",
                "lease"))
        .isEqualTo(exit);
  }

  @Test
  void ourOwnLockIsFenced() {
    assertThat(verify("fenced-queue", "--require", "fenced"))
        .as(output.toString())
        .isEqualTo(ExitCode.PASSED);
  }

  @Test
  void aCounterexampleIsMinimalAndReplaysOnlyAgainstTheFlawedLock() {
    verify("setnx-getset", "--faults", "clock-skew");
    String path = cell(Fault.CLOCK_SKEW, Property.EXCLUSION).counterexample();
    String file = folder().resolve(path).toString();

    assertThat(folder().counterexample(path).schedule().steps()).hasSize(3);
    assertThat(lockbench("replay", file)).isEqualTo(ExitCode.VIOLATION);
    assertThat(output.toString())
        .contains("** CLOCK-SKEW", "GETSET k", ">>> exclusion violated <<<", "Reproduced.");
    assertThat(lockbench("replay", file, "--strategy", "set-nx-lua")).isEqualTo(ExitCode.PASSED);
  }

  @ParameterizedTest
  @CsvSource({
    "lease-safe, 3",
    "eviction:recovery, 0",
    "eviction:exclusion, 1",
    "pause:exclusion, 3"
  })
  void onlyWhatIsRequiredDecidesTheExitCode(String required, int exit) {
    assertThat(verify("set-nx-lua@lettuce", "--faults", "eviction", "--require", required))
        .isEqualTo(exit);
  }

  @Test
  void aLateReplyMakesRedissonTakeAReplicatedLockTwice() {
    assertThat(verify("redisson", "--faults", "late-reply", "--topology", "replicated"))
        .isEqualTo(ExitCode.VIOLATION);
    assertThat(cell(Fault.LATE_REPLY, Property.RELEASE).note())
        .contains("release returned normally, but the lock stayed taken");
  }

  @Test
  void onASingleServerRedissonThrowsInstead() {
    assertThat(
            verify(
                "redisson",
                "--faults",
                "late-reply",
                "--require",
                "late-reply:release,late-reply:recovery,late-reply:exclusion"))
        .isEqualTo(ExitCode.PASSED);
  }

  @Test
  void waitKeepsExclusionThroughAFailoverButCannotGuardWrites() {
    verify("set-nx-lua-wait", "--faults", "failover");

    assertThat(cell(Fault.FAILOVER, Property.EXCLUSION).verdict()).isEqualTo(Verdict.HELD);
    assertThat(cell(Fault.FAILOVER, Property.GUARDED_WRITES).verdict()).isEqualTo(Verdict.VIOLATED);
  }

  @Test
  void faultsAtRandomTimesFindALockThatTrustsTheClientsClock() {
    assertThat(verify("setnx-getset", "--faults", "clock-skew", "--explore", "random"))
        .isEqualTo(ExitCode.VIOLATION);
  }

  @ParameterizedTest
  @CsvSource({
    "--faults, puase, did you mean pause?",
    "--topology, cluster, it runs on",
    "--topology, sentinal, did you mean sentinel?",
    "--explore, everywhere, 'use one of aimed, random'",
    "--require, fensed, did you mean fenced?"
  })
  void aMistakeIsRefusedBeforeAnythingRuns(String option, String value, String advice) {
    assertThat(verify("set-nx-lua", option, value)).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(output.toString()).contains(advice).hasLineCount(1);
    assertThat(temp.resolve("run")).doesNotExist();
  }

  private int verify(String... arguments) {
    return lockbench(
        Stream.concat(
                Stream.of("verify", "--budget", "0s", "--out", temp.resolve("run").toString()),
                Stream.of(arguments))
            .toArray(String[]::new));
  }

  private int lockbench(String... arguments) {
    output.getBuffer().setLength(0);
    PrintWriter writer = new PrintWriter(output);
    return Lockbench.commandLine().setOut(writer).setErr(writer).execute(arguments);
  }

  private RunFolder folder() {
    return RunFolder.open(temp.resolve("run"));
  }

  private StrategyVerdict verdict() {
    return folder().verdicts().orElseThrow().strategies().get(0);
  }

  private Cell cell(Fault fault, Property property) {
    return verdict().cells().stream()
        .filter(cell -> cell.fault() == fault && cell.property() == property)
        .findFirst()
        .orElseThrow();
  }
}
