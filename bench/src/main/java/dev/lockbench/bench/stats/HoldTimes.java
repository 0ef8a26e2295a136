package dev.lockbench.bench.stats;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.distribution.NormalDistribution;

/** A log-normal spread of hold times. */
public record HoldTimes(Duration median, Duration p99) {
  private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);
  private static final double STEP = 0.85;

  /** A share of all holds, and the longest among them. */
  public record Stratum(double share, Duration hold) {}

  public HoldTimes {
    if (median.isZero() || p99.compareTo(median) < 0 || p99.dividedBy(median) > 1000) {
      throw new IllegalArgumentException(
          "hold times need a median above 0 and a p99 of 1 to 1000 times that");
    }
  }

  /** The time that this share of holds exceeds. */
  public Duration exceededBy(double share) {
    double spread = (double) p99.toNanos() / median.toNanos();
    double exponent =
        NORMAL.inverseCumulativeProbability(1 - share) / NORMAL.inverseCumulativeProbability(0.99);
    return Duration.ofNanos(Math.round(median.toNanos() * Math.pow(spread, exponent)));
  }

  /**
   * Ever thinner strata, out to the {@code rarest} share. A few dozen holds then reach as far into
   * the tail as tens of thousands of random ones would.
   */
  public List<Stratum> strata(double rarest) {
    List<Stratum> strata = new ArrayList<>();
    double rest = 1;
    for (; rest > rarest; rest *= STEP) {
      strata.add(new Stratum(rest * (1 - STEP), exceededBy(rest * STEP)));
    }
    strata.add(new Stratum(rest, exceededBy(rest * STEP)));
    return strata;
  }
}
