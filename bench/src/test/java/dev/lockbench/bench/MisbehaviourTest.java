package dev.lockbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lockbench.bench.locks.Misbehaving.Exiting;
import dev.lockbench.bench.locks.Misbehaving.Hanging;
import dev.lockbench.bench.locks.Misbehaving.Leaking;
import dev.lockbench.bench.locks.Misbehaving.Moody;
import dev.lockbench.bench.locks.Misbehaving.Throwing;
import dev.lockbench.bench.locks.Misbehaving.Unconnectable;
import dev.lockbench.bench.plan.Plan;
import dev.lockbench.bench.worker.WorkerMain;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.BenchResult.Flag;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.bench.Calls;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MisbehaviourTest {
  private static final Workload SOLO =
      Workload.of("solo", 1, 1, 1)
          .withTimes(Duration.ZERO, Duration.ofSeconds(1), Duration.ZERO, Duration.ZERO);

  @TempDir Path folder;

  @Test
  void statesWhatWentWrongAndGoesOnWithTheOthers() throws InterruptedException {
    ShortRun run =
        ShortRun.of(
            folder,
            ShortRun.plan(1, List.of(SOLO)),
            List.of(
                Exiting.class, Unconnectable.class, Throwing.class, Leaking.class, Moody.class));

    assertFailed(run.cell(Exiting.class, "solo"), "exited with code 7. giving up");
    assertFailed(run.cell(Unconnectable.class, "solo"), "cannot reach redis://");
    assertFailed(
        run.cell(Throwing.class, "solo"), "granted nothing: java.io.IOException: out of order");
    assertFailed(run.cell(Leaking.class, "solo"), "it leaks threads");
    BenchResult moody = run.cell(Moody.class, "solo");
    Calls calls = moody.measurement().calls();
    assertThat(moody.flags()).contains(Flag.ERRORS, Flag.TIMEOUTS);
    assertThat(calls.errors()).isCloseTo(calls.granted(), within(1L));
    assertThat(calls.timeouts()).isCloseTo(calls.granted(), within(1L));
    assertThat(moody.measurement().acquire().count())
        .isEqualTo(calls.granted() + calls.timeouts() + calls.errors());
  }

  @Test
  void endsAForkWhoseLockHangs() throws InterruptedException {
    Plan plan =
        new Plan(
            List.of(SOLO),
            Optional.empty(),
            1,
            ShortRun.timing(1, Duration.ofSeconds(2)),
            Optional.empty(),
            Optional.empty());

    assertFailed(
        ShortRun.of(folder, plan, List.of(Hanging.class)).cell(Hanging.class, "solo"), "hung");
    assertThat(
            ProcessHandle.current()
                .descendants()
                .map(child -> child.info().commandLine().orElse("")))
        .noneMatch(
            command ->
                command.contains("-Djmh.ignoreLock")
                    || command.contains(WorkerMain.class.getName()));
  }

  private static void assertFailed(BenchResult cell, String reason) {
    assertThat(cell.outcome()).isEqualTo(Outcome.FAILED);
    assertThat(cell.reason()).contains(reason);
    assertThat(cell.opsPerSecond()).isZero();
  }
}
