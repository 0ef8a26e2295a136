package dev.lockbench.fencedqueue;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The time for which this process has a lock: one grant from Redis, renewed as needed, and the
 * holds that share it one after another.
 */
final class Tenure {
  private static final String FORGOTTEN = "Redis no longer has it";

  private final Ticket ticket;
  private final int maxHandOffs;
  private final LocalQueues local;
  private final RemoteQueue remote;
  private final Renewals renewals;
  private final Background background;

  // Guarded by this. Nothing blocks while it is held.
  private Grant grant;
  private FencedHold current;
  private int handOffs;
  private boolean renewing;
  private @Nullable String whyEnded;

  Tenure(
      Grant grant,
      int maxHandOffs,
      LocalQueues local,
      RemoteQueue remote,
      Renewals renewals,
      Background background) {
    this.ticket = grant.ticket();
    this.grant = grant;
    this.maxHandOffs = maxHandOffs;
    this.local = local;
    this.remote = remote;
    this.renewals = renewals;
    this.background = background;
    this.current = new FencedHold(this, grant.token(0));
  }

  synchronized FencedHold begin() {
    renewals.add(this, grant.renewalDue());
    return current;
  }

  String key() {
    return ticket.key;
  }

  synchronized Duration remaining() {
    long left = whyEnded == null ? grant.certainUntil().nanosLeft() : 0;
    return Duration.ofNanos(Math.max(0, left));
  }

  /** Ends the current hold. */
  void release() {
    synchronized (this) {
      loseIfLapsed();
      if (whyEnded != null) {
        throw new LockLostException(ticket.key, whyEnded);
      }
      if (handOverLocally()) {
        return;
      }
      end("it was released");
    }
    try {
      if (!remote.release(ticket)) {
        throw new LockLostException(ticket.key, FORGOTTEN);
      }
    } finally {
      local.leave(ticket.key);
    }
  }

  private boolean handOverLocally() {
    if (handOffs == maxHandOffs || !grant.isFresh()) {
      return false;
    }
    current = new FencedHold(this, grant.token(++handOffs));
    return local.handOver(ticket.key, ticket.lease, current);
  }

  /** Renews a little early rather than wake the timer for each lock by itself. */
  @SuppressWarnings("FutureReturnValueIgnored") // The outcome goes to renewed().
  synchronized void renewIfDue() {
    loseIfLapsed();
    if (whyEnded != null || renewing) {
      return;
    }
    if (grant.renewalDue().nanosLeft() > ticket.lease.toNanos() / 12) {
      renewals.wakeBy(grant.renewalDue());
      return;
    }
    renewing = true;
    Request request = remote.startRenewal(grant);
    background.runAt(grant.certainUntil(), this::loseIfLapsed);
    request.reply().thenAccept(reply -> renewed(reply == 1, request.lastSent()));
  }

  private synchronized void renewed(boolean stillOurs, Deadline sent) {
    loseIfLapsed();
    if (!stillOurs) {
      lose(FORGOTTEN);
    } else if (whyEnded == null) {
      renewing = false;
      grant = grant.renewedFrom(sent);
      renewals.wakeBy(grant.renewalDue());
    }
  }

  private synchronized void loseIfLapsed() {
    if (grant.certainUntil().hasPassed()) {
      lose("its lease ended with no renewal confirmed");
    }
  }

  /** Other threads need not wait for the holder to notice, nor other processes for the expiry. */
  synchronized void lose(String why) {
    if (whyEnded == null) {
      end(why);
      background.run(current::signalLoss);
      remote.startRelease(ticket, Deadline.now());
      local.leave(ticket.key);
    }
  }

  private void end(String why) {
    whyEnded = why;
    renewals.remove(this);
  }
}
