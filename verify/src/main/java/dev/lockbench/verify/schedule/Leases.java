package dev.lockbench.verify.schedule;

import dev.lockbench.api.Traits;
import java.time.Duration;

/** The leases that schedules use, fitted to what the lock takes. */
public record Leases(Traits traits) {
  /** Longer than clients' timeouts and retry delays. */
  public static final Duration LONG = Duration.ofSeconds(30);

  record Lease(Duration length, boolean endsEarly) {}

  /** For trials that wait for a lease to end. */
  Lease brief() {
    return about(Duration.ofMillis(traits.renews() ? 600 : 400));
  }

  /** Room for a waiter to queue, be woken, and still have a promise. */
  Lease roomy() {
    return about(Duration.ofSeconds(1));
  }

  /** Not a whole number of seconds, unless the lock says that it needs one. */
  Lease fractional() {
    return about(Duration.ofMillis(1900));
  }

  /** For trials in which no lease may end. */
  Lease lasting() {
    return new Lease(traits.leaseFor(LONG), traits.fixedLease().isEmpty());
  }

  Lease about(Duration length) {
    return new Lease(traits.leaseFor(length), false);
  }
}
