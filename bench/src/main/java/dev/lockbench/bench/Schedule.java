package dev.lockbench.bench;

import dev.lockbench.bench.plan.LeasePlan;
import dev.lockbench.bench.plan.LoadPlan;
import dev.lockbench.bench.plan.Plan;
import dev.lockbench.bench.plan.Timing;
import dev.lockbench.bench.workload.Workload;
import java.time.Duration;

/** Keeps the time: how much warming up is still allowed, and how long the rest should take. */
final class Schedule {
  private static final Duration JVM_START = Duration.ofMillis(500);
  private static final Duration CONNECTING = Duration.ofMillis(250);
  private static final Duration LAST_CALLS = Duration.ofMillis(90);

  private final Plan plan;
  private final Benchmark.Listener listener;
  private Duration left;
  private Duration allowance = Duration.ZERO;

  Schedule(Plan plan, int strategies, int ceilings, Benchmark.Listener listener) {
    this.plan = plan;
    this.listener = listener;
    this.left = estimate(plan, strategies, ceilings);
  }

  static Duration estimate(Plan plan, int strategies, int ceilings) {
    Timing timing = plan.timing();
    Duration subject = JVM_START.plus(timing.coldWarmup()).multipliedBy(plan.processes());
    for (Workload workload : plan.workloads()) {
      subject =
          subject
              .plus(CONNECTING)
              .plus(timing.warmup())
              .plus(iteration(timing, workload).multipliedBy(timing.iterations()));
    }
    return subject
        .multipliedBy((long) (strategies + ceilings) * timing.forks())
        .plus(plan.load().map(LoadPlan::duration).orElse(Duration.ZERO).multipliedBy(strategies))
        .plus(plan.lease().map(LeasePlan::duration).orElse(Duration.ZERO));
  }

  void launched(int jvms) {
    allowance = allowance.plus(plan.timing().coldWarmup().multipliedBy(jvms));
    left = left.minus(JVM_START.multipliedBy(jvms));
  }

  /** Adds a cell's share to the allowance. */
  void connecting(Cell cell) {
    doing("Connecting " + cell.subject.name() + " for " + cell.workload.name(), CONNECTING);
    allowance = allowance.plus(plan.timing().warmup());
  }

  boolean allowsWarmup() {
    return allowance.compareTo(Duration.ZERO) > 0;
  }

  void warmed(Cell cell, Duration spent) {
    allowance = allowance.minus(spent);
    doing("Warming up for " + cell.workload.name(), spent);
  }

  void measuring(Cell cell) {
    doing("Measuring " + cell.workload.name(), iteration(plan.timing(), cell.workload));
  }

  void doing(String what, Duration expected) {
    listener.update(what, left.isNegative() ? expected : left);
    left = left.minus(expected);
  }

  private static Duration iteration(Timing timing, Workload workload) {
    return Timing.stretch(timing.iteration(), workload.leastOperation()).plus(LAST_CALLS);
  }
}
