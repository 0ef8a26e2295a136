package dev.lockbench.bench.worker;

import java.util.concurrent.locks.LockSupport;

/** Sleeps to a finer grain than the millisecond of {@link Thread#sleep}. */
final class Sleep {
  private Sleep() {}

  /** Returns the reading of {@link System#nanoTime()} on waking, which is no earlier than due. */
  static long until(long due) {
    long now = System.nanoTime();
    while (now - due < 0) {
      LockSupport.parkNanos(due - now);
      now = System.nanoTime();
    }
    return now;
  }
}
