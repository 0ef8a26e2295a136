package dev.lockbench.verify.explore;

import java.time.Duration;

/**
 * The time that an exploration may take.
 *
 * @param started a reading of {@link System#nanoTime()}
 */
record Budget(Duration total, long started) {
  /** Kept back for stopping servers and writing the report. */
  private static final Duration WRAP_UP = Duration.ofMillis(2500);

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  Duration left() {
    return total.minus(elapsed());
  }

  Duration leftForTrials() {
    return left().minus(WRAP_UP);
  }

  /** A budget of zero asks for the core alone, and so never cuts that short. */
  boolean isSpent() {
    return !total.isZero() && leftForTrials().isNegative();
  }
}
