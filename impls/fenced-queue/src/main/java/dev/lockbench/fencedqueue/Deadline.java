package dev.lockbench.fencedqueue;

import java.time.Duration;

/** A moment on the monotonic clock. */
record Deadline(long nanoTime) {
  /** Longer waits are cut to this, so that differences cannot overflow. */
  private static final Duration LONGEST = Duration.ofDays(100 * 365);

  static Deadline now() {
    return new Deadline(System.nanoTime());
  }

  static Deadline after(Duration time) {
    return time.isNegative() ? now() : now().plus(time.compareTo(LONGEST) < 0 ? time : LONGEST);
  }

  Deadline plus(Duration time) {
    return plusNanos(time.toNanos());
  }

  Deadline plusNanos(long nanos) {
    return new Deadline(nanoTime + nanos);
  }

  long nanosLeft() {
    return nanoTime - System.nanoTime();
  }

  boolean hasPassed() {
    return nanosLeft() <= 0;
  }

  boolean isBefore(Deadline other) {
    return nanoTime - other.nanoTime < 0;
  }

  Deadline orEarlier(Deadline other) {
    return isBefore(other) ? this : other;
  }

  Deadline orLater(Deadline other) {
    return isBefore(other) ? other : this;
  }
}
