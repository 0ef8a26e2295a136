package dev.lockbench.bench;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.bench.locks.NeverExpiring;
import dev.lockbench.bench.locks.Sound;
import dev.lockbench.bench.plan.LeasePlan;
import dev.lockbench.bench.plan.LoadPlan;
import dev.lockbench.bench.plan.Plan;
import dev.lockbench.bench.stats.HoldTimes;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.runformat.bench.LeaseSweep;
import dev.lockbench.runformat.bench.LoadSweep;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SweepTest {
  private ShortRun run;

  @BeforeAll
  void sweep(@TempDir Path folder) throws InterruptedException {
    Workload busy =
        Workload.of("busy", 2, 1, 1)
            .withTimes(ofMillis(2), Duration.ofSeconds(30), Duration.ofSeconds(30), Duration.ZERO);
    LoadPlan load =
        new LoadPlan("busy", Duration.ofSeconds(30), List.of(5000.0, 1.0), ofMillis(300), 0);
    LeasePlan lease =
        new LeasePlan(
            new HoldTimes(ofMillis(20), ofMillis(60)), 0.05, List.of(ofMillis(20), ofMillis(1000)));
    Plan plan =
        new Plan(
            List.of(busy),
            Optional.empty(),
            1,
            ShortRun.timing(2, Duration.ofMinutes(1)),
            Optional.of(load),
            Optional.of(lease));
    run = ShortRun.of(folder, plan, List.of(Sound.class, NeverExpiring.class));
  }

  @Test
  void poolsTheIterationsOfAllForksButSweepsOnce() {
    assertThat(run.cell(Sound.class, "busy").measurement().throughput().iterations()).hasSize(4);
    assertThat(run.file().loadSweeps()).hasSize(2);
  }

  @Test
  void acceptsNoRateAtWhichTheLockFallsBehindAndDropsNoRequest() {
    LoadSweep sweep = run.file().loadSweeps().get(0);
    LoadSweep.Step overload = sweep.steps().get(1);

    assertThat(sweep.maxRateWithinTarget()).isEqualTo(1);
    assertThat(overload.achievedPerSecond()).isLessThanOrEqualTo(500);
    assertThat(overload.latency().count())
        .isEqualTo(1500)
        .isEqualTo(overload.calls().granted() + overload.unserved());
  }

  @Test
  void weighsOverrunsAgainstTheTimeThatACrashBlocks() {
    LeaseSweep sweep = run.file().leaseSweeps().get(0);

    assertThat(sweep.recommendedLeaseMillis()).as(sweep.advice()).isEqualTo(1000);
    assertThat(sweep.steps().get(0).overrunShare()).isGreaterThan(0.4);
    assertThat(sweep.steps().get(1).crashBlockMillis()).isGreaterThan(500);
  }

  @Test
  void recommendsNoLeaseForALockThatACrashBlocksForGood() {
    LeaseSweep sweep = run.file().leaseSweeps().get(1);

    assertThat(sweep.recommendedLeaseMillis()).isNull();
    assertThat(sweep.steps())
        .hasSize(2)
        .allMatch(step -> step.overrunShare() == 0 && step.crashBlockMillis() == null);
  }
}
