package dev.lockbench.fencedqueue;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One attempt to get a lock, from the first request to the release. Redis knows it by an id that is
 * never used again, which is what makes a repeated request harmless.
 */
final class Ticket {
  /** How long a waiter keeps its place without asking again. lock.lua has the same figure. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  final String id;
  final String key;
  final Duration lease;
  final Deadline issued = Deadline.now();

  private final Thread waiter = Thread.currentThread();
  private volatile @Nullable Request asking;
  private volatile boolean sleeping;
  private volatile boolean woken;
  private volatile long handedOverAt;
  private volatile boolean mayArriveLate;

  Ticket(String channel, long number, String key, Duration lease) {
    this.id = channel + ":" + number + ":" + lease.toMillis();
    this.key = key;
    this.lease = lease;
  }

  /** How often a waiter asks even without a message: four times within its patience. */
  long fallbackNanos() {
    return Math.min(lease.toNanos(), PATIENCE.toNanos()) / 4;
  }

  /** A release handed it the lock at this server time. */
  void handOver(long serverMicros) {
    handedOverAt = serverMicros;
    wake();
  }

  /** Something may have changed, so the waiter should ask again. */
  void wake() {
    woken = true;
    if (!waiter.equals(Thread.currentThread())) {
      LockSupport.unpark(waiter);
    }
  }

  void noteAsking(Request request) {
    asking = request;
  }

  /** The client is closing, so the waiter must not wait for a reply or a message. */
  void abort() {
    Request request = asking;
    if (request != null) {
      request.fail(Background.CLOSED);
    }
    wake();
  }

  /**
   * Sleeps until woken, or until the deadline.
   *
   * @return the server time of a hand-over, or zero
   */
  long sleep(Deadline until, Listener listener) throws InterruptedException {
    sleeping = true;
    try {
      listener.readUntil(() -> woken || until.hasPassed());
      while (!woken && !until.hasPassed()) {
        LockSupport.parkNanos(this, until.nanosLeft());
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
      }
    } finally {
      sleeping = false;
    }
    woken = false;
    return handedOverAt;
  }

  boolean isAsleep() {
    return sleeping && !woken;
  }

  /** A request for the lock went unanswered, and may yet reach Redis after the release. */
  void noteUnanswered() {
    mayArriveLate = true;
  }

  boolean mayArriveLate() {
    return mayArriveLate;
  }
}
