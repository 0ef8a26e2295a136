package dev.lockbench.runformat.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Operations a second, with a confidence interval for the mean.
 *
 * @param low the interval's lower end, never below 0
 * @param confidence the interval's level, such as 0.99
 * @param iterations the rate in each measured iteration, in order
 * @param forks how many times it was measured in new JVMs; absent means once
 */
public record Throughput(
    double mean,
    double low,
    double high,
    double confidence,
    List<Double> iterations,
    @Nullable Integer forks) {
  /** Whether the two intervals share a point, in which case neither ranks above the other. */
  public boolean overlaps(Throughput other) {
    return low <= other.high && other.low <= high;
  }
}
