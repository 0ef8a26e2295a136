package dev.lockbench.fencedqueue;

/**
 * A ticket's right to the lock.
 *
 * @param serverMicros the server's time when it was granted
 * @param leaseStart a moment of ours that is no later than the start of the lease in Redis
 */
record Grant(Ticket ticket, long serverMicros, Deadline leaseStart) {
  /** Each microsecond of server time has this many tokens, for the holds that share a grant. */
  static final int TOKENS = 1024;

  long token(int handOffs) {
    return serverMicros * TOKENS + handOffs;
  }

  /** Takes 1% off for clocks that run at different rates, and 2 ms for rounding. */
  Deadline certainUntil() {
    long lease = ticket.lease.toNanos();
    return leaseStart.plusNanos(lease - lease / 100 - 2_000_000);
  }

  Deadline renewalDue() {
    return leaseStart.plusNanos(ticket.lease.toNanos() / 3);
  }

  /** Whether enough is left for a new holder to renew it in time, even if that needs retries. */
  boolean isFresh() {
    return !leaseStart.plusNanos(ticket.lease.toNanos() / 2).hasPassed();
  }

  Grant renewedFrom(Deadline newStart) {
    return new Grant(ticket, serverMicros, newStart);
  }
}
