package dev.lockbench.verify.record;

import dev.lockbench.api.Traits;
import dev.lockbench.runformat.verify.Schedule;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The times that a lock is allowed. The trial waits them out, and the properties judge by them. */
public record Limits(Schedule schedule, Traits traits) {
  /** How long a client may take to time out before it is cut off. */
  public static final Duration TIMEOUT = Duration.ofSeconds(6);

  /** How often a probe locks again after its release threw. */
  public static final int PROBE_CYCLES = 3;

  private static final Duration SECOND = Duration.ofSeconds(1);

  /** Within this the lock can be had again. */
  public Duration recovery() {
    return schedule.leases(2).plus(SECOND).plus(traits.minHold());
  }

  /** A released lock that refuses for this long was not freed. It grows with the lease. */
  public Duration release() {
    Duration brief = Collections.min(List.of(schedule.leases(0.5), SECOND));
    return Collections.max(List.of(brief, schedule.leases(1 / 15.0)));
  }

  /** How long a client keeps trying for a lock that should come free. */
  public Duration persistence() {
    return schedule.endsEarly() ? release().plus(traits.minHold()).plusMillis(100) : recovery();
  }

  /** Within this a freed lock reaches a waiter, and a call returns after its wait. */
  public Duration promptness() {
    return schedule.leases(1 / 3.0);
  }

  /**
   * The longest fault that renewal must get through, and the longest stall a timed finding bears.
   */
  public Duration hiccup() {
    return schedule.leases(1 / 6.0);
  }
}
