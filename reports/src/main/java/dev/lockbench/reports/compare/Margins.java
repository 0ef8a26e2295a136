package dev.lockbench.reports.compare;

import java.util.OptionalDouble;

/**
 * How speed is compared.
 *
 * @param tolerance the share by which throughput may fall; if empty, as much as the same lock can
 *     differ from one JVM to the next
 * @param relative whether to scale the later run by how much the ceiling moved, for runs on
 *     different machines
 */
public record Margins(OptionalDouble tolerance, boolean relative) {
  public static final Margins DEFAULT = new Margins(OptionalDouble.empty(), false);

  /** The iterations of one JVM share its compiled code, so their interval does not show this. */
  private static final double RATIO_BETWEEN_JVMS = 1.5;

  public Margins {
    if (tolerance.stream().anyMatch(share -> !(share >= 0 && share < 1))) {
      throw new IllegalArgumentException("--tolerance must be a percentage from 0 to below 100");
    }
  }

  /** The share by which the lower of two means may lie below the higher. */
  double allowedFall(int forks) {
    return tolerance.orElse(1 - Math.pow(RATIO_BETWEEN_JVMS, -1 / Math.sqrt(forks)));
  }
}
