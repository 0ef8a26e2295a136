package dev.lockbench.reports.compare;

import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.Measurement;
import dev.lockbench.runformat.bench.Throughput;
import java.util.Objects;

/** A cell's operations a second, with their interval. */
record Rate(double mean, double low, double high, int forks) {
  static Rate of(BenchResult cell) {
    Measurement figures = cell.measurement();
    double mean = cell.opsPerSecond();
    if (figures == null) {
      return new Rate(mean, mean, mean, 1);
    }
    Throughput all = figures.throughput();
    return new Rate(all.mean(), all.low(), all.high(), Objects.requireNonNullElse(all.forks(), 1))
        .times(mean / all.mean());
  }

  Rate times(double factor) {
    return new Rate(mean * factor, low * factor, high * factor, forks);
  }

  /** Whether the whole interval is. */
  boolean isBelow(Rate other) {
    return high < other.low;
  }

  String describe() {
    return "%s ops/s [%s to %s]"
        .formatted(Figures.number(mean), Figures.number(low), Figures.number(high));
  }
}
