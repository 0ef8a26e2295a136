package dev.lockbench.bench.plan;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How long cells are warmed up and measured.
 *
 * @param leastWarmup for each cell, however steady it looks
 * @param warmup what each cell adds to an allowance that all share; a steady cell leaves its rest
 * @param coldWarmup what each new JVM adds to that allowance
 * @param iterations measured in each fork
 * @param forks how often the whole benchmark is done, each time in new JVMs
 * @param patience how long a fork may be overdue before it counts as hung
 */
public record Timing(
    Duration leastWarmup,
    Duration warmup,
    Duration coldWarmup,
    Duration iteration,
    int iterations,
    int forks,
    Duration patience) {
  private static final int LEAST_OPERATIONS = 20;

  public Timing {
    if (iterations < 2 || iterations > 1000 || forks < 1 || forks > 100) {
      throw new IllegalArgumentException("use 2 to 1000 iterations, and 1 to 100 forks");
    }
    if (iteration.toMillis() < 10) {
      throw new IllegalArgumentException(
          "an iteration needs at least 10ms; measure for longer, or use fewer iterations");
    }
  }

  /** A long warm-up needs no fine steps, and longer ones are less easily taken for steady. */
  public Duration warmupIteration() {
    return Collections.max(List.of(Duration.ofMillis(150), leastWarmup.dividedBy(4)));
  }

  /** Makes a stretch of load long enough for a key to change hands a number of times. */
  public static Duration stretch(Duration time, Duration operation) {
    Duration least = operation.multipliedBy(LEAST_OPERATIONS);
    return time.compareTo(least) < 0 ? least : time;
  }
}
