package dev.lockbench.bench.stats;

import dev.lockbench.runformat.bench.Latency;
import java.util.ArrayList;
import java.util.List;
import org.HdrHistogram.Histogram;
import org.apache.commons.math3.util.Precision;

/** Summarises a histogram of nanoseconds. */
public final class Latencies {
  private static final double POINTS_A_DECADE = 6;

  private Latencies() {}

  public static Latency of(Histogram nanos) {
    return new Latency(
        nanos.getTotalCount(),
        nanos.getMean() / 1000,
        micros(nanos, 50),
        micros(nanos, 90),
        micros(nanos, 99),
        micros(nanos, 99.9),
        micros(nanos, 99.99),
        micros(nanos, 100),
        curve(nanos));
  }

  /** Goes only as far into the tail as there are values to support it. */
  private static List<Latency.Point> curve(Histogram nanos) {
    List<Latency.Point> curve = new ArrayList<>();
    long count = nanos.getTotalCount();
    for (int step = 0; Math.pow(10, step / POINTS_A_DECADE) <= count; step++) {
      double percentile = Precision.round(100 - 100 * Math.pow(10, -step / POINTS_A_DECADE), 7);
      curve.add(new Latency.Point(percentile, micros(nanos, percentile)));
    }
    if (count > 0) {
      curve.add(new Latency.Point(100, micros(nanos, 100)));
    }
    return curve;
  }

  private static double micros(Histogram nanos, double percentile) {
    return nanos.getValueAtPercentile(percentile) / 1000.0;
  }
}
