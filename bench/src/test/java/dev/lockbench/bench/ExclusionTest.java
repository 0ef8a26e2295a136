package dev.lockbench.bench;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.bench.locks.DoNothing;
import dev.lockbench.bench.locks.PerProcess;
import dev.lockbench.bench.locks.ShortLived;
import dev.lockbench.bench.locks.Sound;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ExclusionTest {
  private ShortRun run;

  @BeforeAll
  void runInTwoProcesses(@TempDir Path folder) throws InterruptedException {
    List<Workload> workloads =
        List.of(
            Workload.of("one-jvm", 1, 4, 1),
            Workload.of("two-jvms", 2, 2, 1)
                .withTimes(ofMillis(8), ofSeconds(30), ofSeconds(5), Duration.ZERO),
            Workload.of("overstaying", 2, 2, 1)
                .withTimes(ofMillis(10), ofMillis(4), ofSeconds(5), Duration.ZERO));
    run =
        ShortRun.of(
            folder,
            ShortRun.plan(2, workloads),
            List.of(Sound.class, DoNothing.class, PerProcess.class, ShortLived.class));
  }

  @Test
  void voidsALockThatLetsEveryoneInEvenWithAnEmptyCriticalSection() {
    assertThat(run.cell(DoNothing.class, "one-jvm").outcome()).isEqualTo(Outcome.VOID);
  }

  @Test
  void voidsALockThatExcludesOnlyWithinAProcess() {
    assertThat(run.cell(PerProcess.class, "one-jvm").outcome()).isEqualTo(Outcome.MEASURED);
    assertThat(run.cell(PerProcess.class, "two-jvms").outcome()).isEqualTo(Outcome.VOID);
  }

  @Test
  void mergesWhatTheProcessesSaw() {
    BenchResult cell = run.cell(Sound.class, "two-jvms");
    assertThat(cell.outcome()).isEqualTo(Outcome.MEASURED);
    assertThat(cell.settings().processes()).isEqualTo(2);
    assertThat(cell.measurement().fairness().grantsByThread())
        .hasSize(4)
        .allMatch(grants -> grants > 0);
    assertThat(cell.opsPerSecond()).isLessThanOrEqualTo(1000 / 8.0);
  }

  @Test
  void blamesNoLockForHoldersThatOutstayTheirLease() {
    BenchResult cell = run.cell(Sound.class, "overstaying");
    assertThat(cell.outcome()).isEqualTo(Outcome.MEASURED);
    assertThat(cell.measurement().calls().overruns())
        .isEqualTo(cell.measurement().calls().granted());
  }

  @Test
  void holdsALockToTheTimeThatItStatesRatherThanToTheLease() {
    assertThat(run.cell(ShortLived.class, "two-jvms").outcome()).isEqualTo(Outcome.MEASURED);
  }
}
