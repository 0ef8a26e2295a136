package dev.lockbench.linearizability.engine;

import java.time.Duration;

/** The time that a check may take. Its memory budget is most of the heap. */
public final class Budget {
  private static final Duration LONGEST = Duration.ofDays(10_000);
  private static final double COLLECT_ABOVE = 0.92;
  private static final double FULL_ABOVE = 0.85;

  private final long deadline;

  /** Starts the clock. */
  public Budget(Duration limit) {
    deadline = System.nanoTime() + (limit.compareTo(LONGEST) < 0 ? limit : LONGEST).toNanos();
  }

  public Duration remaining() {
    return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
  }

  /** Throws {@link Undecided} once the time is up. */
  public void checkTime() {
    if (remaining().isZero()) {
      throw Undecided.outOfTime();
    }
  }

  public static void checkMemory() {
    if (heapIsFull()) {
      throw Undecided.outOfMemory();
    }
  }

  /** True some way before the collector would start to thrash. */
  public static boolean heapIsFull() {
    if (heapShareUsed() < COLLECT_ABOVE) {
      return false;
    }
    System.gc();
    return heapShareUsed() > FULL_ABOVE;
  }

  private static double heapShareUsed() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }
}
