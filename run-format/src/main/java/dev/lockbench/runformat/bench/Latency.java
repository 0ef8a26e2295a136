package dev.lockbench.runformat.bench;

import java.util.List;

/**
 * A distribution of times, in microseconds. Every figure is 0 when {@code count} is.
 *
 * @param count how many times were recorded; a percentile p needs about 100 / (100 - p) of them
 * @param curve rising percentiles from 0 to 100, denser towards the tail: draw it against log(1 /
 *     (1 - percentile / 100)), with the last point, the maximum, at the right edge
 */
public record Latency(
    long count,
    double meanMicros,
    double p50Micros,
    double p90Micros,
    double p99Micros,
    double p999Micros,
    double p9999Micros,
    double maxMicros,
    List<Point> curve) {
  /** {@code percentile} in a hundred took at most {@code micros}. */
  public record Point(double percentile, double micros) {}
}
