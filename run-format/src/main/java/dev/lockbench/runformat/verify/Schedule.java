package dev.lockbench.runformat.verify;

import java.time.Duration;
import java.util.List;

/**
 * What a trial does. After the steps every fault ends, every hold is released, and the probing
 * clients take turns to lock, write and release.
 *
 * @param fault the fault under which its results count
 * @param endsEarly whether the lease is too long to wait out, so that probes give up before it ends
 * @param probes the clients that probe, in order
 * @param sweeps whether the trial then looks for keys and traffic that remain
 */
public record Schedule(
    Fault fault,
    long leaseMs,
    boolean endsEarly,
    List<Step> steps,
    List<String> probes,
    boolean sweeps) {
  private static final int MAX_STEPS = 1000;

  public Schedule {
    if (leaseMs < 1 || leaseMs > Duration.ofDays(1).toMillis()) {
      throw new IllegalArgumentException("leaseMs must be between 1 ms and a day");
    }
    if (steps.size() > MAX_STEPS) {
      throw new IllegalArgumentException("a schedule has at most " + MAX_STEPS + " steps");
    }
    steps = List.copyOf(steps);
    probes = List.copyOf(probes);
  }

  public Duration lease() {
    return Duration.ofMillis(leaseMs);
  }

  /** That many leases, to the millisecond. */
  public Duration leases(double count) {
    return Duration.ofMillis(Math.round(leaseMs * count));
  }

  public Schedule withLease(Duration lease) {
    return new Schedule(fault, lease.toMillis(), endsEarly, steps, probes, sweeps);
  }

  public Schedule withSteps(List<Step> others) {
    return new Schedule(fault, leaseMs, endsEarly, others, probes, sweeps);
  }

  public Schedule withEnding(List<String> otherProbes, boolean sweep) {
    return new Schedule(fault, leaseMs, endsEarly, steps, otherProbes, sweep);
  }
}
