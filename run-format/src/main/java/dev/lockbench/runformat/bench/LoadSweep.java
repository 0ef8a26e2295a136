package dev.lockbench.runformat.bench;

import java.util.List;

/**
 * Latency against offered load. Requests arrive at a fixed rate whether or not earlier ones have
 * finished, and each is timed from when it was due until its grant.
 *
 * @param maxRateWithinTarget the highest offered rate that met the target, as did all lower ones; 0
 *     if there is none
 * @param steps by rising rate
 */
public record LoadSweep(
    String strategy,
    String workload,
    String topology,
    double p99TargetMicros,
    double maxRateWithinTarget,
    List<Step> steps) {

  /**
   * One offered rate.
   *
   * @param latency from the intended start; an unserved request counts with its age at the end
   * @param unserved requests that were due but not begun when the step ended
   * @param withinTarget whether p99 met the target with no timeout, error or overlap
   * @param saturated whether the load generator had no processor time to spare
   */
  public record Step(
      double offeredPerSecond,
      double achievedPerSecond,
      Latency latency,
      Calls calls,
      long unserved,
      boolean withinTarget,
      boolean saturated) {}
}
