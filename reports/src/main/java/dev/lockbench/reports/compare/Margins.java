package dev.lockbench.reports.compare;

/**
 * How speed is compared.
 *
 * @param tolerance the share by which throughput may move beyond both confidence intervals
 * @param relative whether to scale the later run by how much the ceiling moved, for runs on
 *     different machines
 */
public record Margins(double tolerance, boolean relative) {
  public Margins {
    if (!(tolerance >= 0 && tolerance < 1)) {
      throw new IllegalArgumentException("--tolerance must be a percentage from 0 to below 100");
    }
  }
}
