package dev.lockbench.bench.stats;

import dev.lockbench.runformat.bench.Fairness;
import java.util.Collections;
import java.util.List;

/** How evenly threads were served. */
public final class Shares {
  private Shares() {}

  /** At least one thread must have had a grant. */
  public static Fairness of(List<Long> grants) {
    double sum = grants.stream().mapToDouble(count -> count).sum();
    double squares = grants.stream().mapToDouble(count -> (double) count * count).sum();
    return new Fairness(
        sum * sum / (grants.size() * squares),
        Collections.min(grants) * (grants.size() / sum),
        grants);
  }
}
