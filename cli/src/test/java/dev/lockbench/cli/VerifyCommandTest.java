package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.runformat.verify.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyCommandTest {
  @TempDir Path temp;
  private VerifyRun run;

  @BeforeEach
  void chooseFolder() {
    run = new VerifyRun(temp.resolve("run"));
  }

  @Test
  void aCounterexampleIsMinimalAndReplaysOnlyAgainstTheFlawedLock() {
    run.verify("setnx-getset", "--faults", "clock-skew");
    String path = run.cell(Fault.CLOCK_SKEW, Property.EXCLUSION).counterexample();
    String file = run.folder().resolve(path).toString();

    // Several schedules race to find it, and one with a waiter keeps a step that only awaits it.
    assertThat(run.folder().counterexample(path).schedule().steps())
        .filteredOn(step -> !(step instanceof Step.Await))
        .hasSize(3);
    assertThat(run.lockbench("replay", file)).isEqualTo(ExitCode.VIOLATION);
    assertThat(run.output())
        .contains("** CLOCK-SKEW", "GETSET k", ">>> exclusion violated <<<", "Reproduced.");
    assertThat(run.lockbench("replay", file, "--strategy", "set-nx-lua"))
        .isEqualTo(ExitCode.PASSED);
  }

  @ParameterizedTest
  @CsvSource({
    "lease-safe, 3",
    "eviction:recovery, 0",
    "eviction:exclusion, 1",
    "pause:exclusion, 3"
  })
  void onlyWhatIsRequiredDecidesTheExitCode(String required, int exit) {
    assertThat(run.verify("set-nx-lua@lettuce", "--faults", "eviction", "--require", required))
        .isEqualTo(exit);
  }

  @Test
  void aLateReplyMakesRedissonTakeAReplicatedLockTwice() {
    assertThat(run.verify("redisson", "--faults", "late-reply", "--topology", "replicated"))
        .isEqualTo(ExitCode.VIOLATION);
    assertThat(run.cell(Fault.LATE_REPLY, Property.RELEASE).note())
        .contains("release returned normally, but the lock stayed taken");
  }

  @Test
  void onASingleServerRedissonThrowsInstead() {
    assertThat(
            run.verify(
                "redisson",
                "--faults",
                "late-reply",
                "--require",
                "late-reply:release,late-reply:recovery,late-reply:exclusion"))
        .isEqualTo(ExitCode.PASSED);
  }

  @Test
  void waitKeepsExclusionThroughAFailoverButCannotGuardWrites() {
    run.verify("set-nx-lua-wait", "--faults", "failover");

    assertThat(run.cell(Fault.FAILOVER, Property.EXCLUSION).verdict()).isEqualTo(Verdict.HELD);
    assertThat(run.cell(Fault.FAILOVER, Property.GUARDED_WRITES).verdict())
        .isEqualTo(Verdict.VIOLATED);
  }

  @Test
  void faultsAtRandomTimesFindALockThatTrustsTheClientsClock() {
    assertThat(run.verify("setnx-getset", "--faults", "clock-skew", "--explore", "random"))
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
    assertThat(run.verify("set-nx-lua", option, value)).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(run.output()).contains(advice).hasLineCount(1);
    assertThat(temp.resolve("run")).doesNotExist();
  }
}
