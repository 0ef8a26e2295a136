package dev.lockbench.bench.stats;

import java.util.List;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * Whether a JVM has warmed up. Throughput alone cannot tell: it rests on plateaus while the
 * compiler works through its queue. So the compiler must be quiet as well.
 */
public final class Steadiness {
  /** One iteration: its throughput, and the JIT compilers' time over its own. */
  public record Sample(double rate, double compiling) {}

  private static final int WINDOW = 3;
  private static final double QUIET_COMPILER = 0.2;
  private static final double CHANGE = 0.1;
  private static final double SIGNIFICANCE = 0.02;

  private Steadiness() {}

  /**
   * Whether the last third of a warm-up is steady. A compilation is counted only once it ends, and
   * code that takes long to warm up has long ones.
   */
  public static boolean isReached(List<Sample> warmup) {
    int window = Math.max(WINDOW, warmup.size() / 3);
    return warmup.size() >= window
        && held(warmup.subList(warmup.size() - window, warmup.size()), QUIET_COMPILER / 2);
  }

  /** Whether the compiler was quiet in these iterations, and throughput shows no trend. */
  public static boolean held(List<Sample> samples) {
    return held(samples, QUIET_COMPILER);
  }

  private static boolean held(List<Sample> samples, double compiling) {
    SimpleRegression trend = new SimpleRegression();
    for (int i = 0; i < samples.size(); i++) {
      trend.addData(i, samples.get(i).rate());
    }
    double mean = samples.stream().mapToDouble(Sample::rate).average().orElse(0);
    boolean changing =
        Math.abs(trend.getSlope()) * (samples.size() - 1) > CHANGE * mean
            && trend.getSignificance() < SIGNIFICANCE;
    return !changing
        && samples.stream().mapToDouble(Sample::compiling).average().orElse(0) < compiling;
  }
}
