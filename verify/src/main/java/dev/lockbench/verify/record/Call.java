package dev.lockbench.verify.record;

import dev.lockbench.linearizability.lease.LeaseCall;
import java.time.Duration;

/**
 * A call on the lock.
 *
 * @param step the position of the step that made it; probes count on from the last step
 * @param patience the wait that an acquire asked for
 * @param error what it threw; otherwise empty
 */
public record Call(LeaseCall lease, int step, Duration patience, String error) {
  public String actor() {
    return Actors.name(lease.process());
  }

  public String client() {
    return actor().substring(0, 1);
  }

  public long start() {
    return lease.start();
  }

  /** {@link Trace#NEVER} if it did not return. */
  public long end() {
    return lease.end();
  }

  public boolean isAcquire() {
    return lease.kind() == LeaseCall.Kind.ACQUIRE;
  }

  public boolean isRelease() {
    return lease.kind() == LeaseCall.Kind.RELEASE;
  }

  public boolean succeeded() {
    return lease.outcome() == LeaseCall.Outcome.OK;
  }

  public boolean isGrant() {
    return isAcquire() && succeeded();
  }

  public boolean isRefusal() {
    return isAcquire() && lease.outcome() == LeaseCall.Outcome.FAIL;
  }

  /** It threw, or never returned. */
  public boolean isUnknown() {
    return lease.outcome() == LeaseCall.Outcome.INFO;
  }

  public boolean overlaps(long from, long to) {
    return start() <= to && from <= end();
  }
}
