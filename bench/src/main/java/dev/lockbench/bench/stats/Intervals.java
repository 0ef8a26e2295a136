package dev.lockbench.bench.stats;

import dev.lockbench.runformat.bench.Throughput;
import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** The confidence interval of a throughput. */
public final class Intervals {
  private static final double CONFIDENCE = 0.99;

  private Intervals() {}

  /**
   * Student's t interval over the iterations, widened to reach the mean of every fork, since one
   * JVM's iterations share its compiled code and so agree more than two JVMs do.
   *
   * @param forks the rates of each fork's iterations; two or more in all
   * @param resolution the rate that an iteration's unfinished operations amount to
   */
  public static Throughput of(List<List<Double>> forks, double resolution) {
    List<Double> rates = forks.stream().flatMap(List::stream).toList();
    SummaryStatistics all = summary(rates);
    double t =
        new TDistribution(null, rates.size() - 1.0)
            .inverseCumulativeProbability((1 + CONFIDENCE) / 2);
    double mean = all.getMean();
    double margin = Math.max(resolution, t * all.getStandardDeviation() / Math.sqrt(rates.size()));
    for (List<Double> fork : forks) {
      margin = Math.max(margin, Math.abs(summary(fork).getMean() - mean));
    }
    return new Throughput(
        mean, Math.max(0, mean - margin), mean + margin, CONFIDENCE, rates, forks.size());
  }

  private static SummaryStatistics summary(List<Double> values) {
    SummaryStatistics summary = new SummaryStatistics();
    values.forEach(summary::addValue);
    return summary;
  }
}
