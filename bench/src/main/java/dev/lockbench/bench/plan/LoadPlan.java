package dev.lockbench.bench.plan;

import java.time.Duration;
import java.util.List;

/**
 * A sweep of offered load.
 *
 * @param workload the name of the workload whose clients make the requests
 * @param rates a second; if empty, shares of each strategy's own throughput are tried
 * @param refinements further steps that close in on the highest rate within the target
 */
public record LoadPlan(
    String workload, Duration p99Target, List<Double> rates, Duration step, int refinements) {
  public static final List<Double> SHARES = List.of(0.2, 0.5, 0.8, 1.1);
  private static final double MAX_RATE = 10_000_000;

  public LoadPlan {
    if (rates.stream().anyMatch(rate -> !(rate >= 1 && rate <= MAX_RATE))) {
      throw new IllegalArgumentException("a rate must be from 1 to 10000000 a second");
    }
  }

  public Duration duration() {
    return step.multipliedBy(rates.isEmpty() ? SHARES.size() + refinements : rates.size());
  }
}
