package dev.lockbench.fencedqueue;

import dev.lockbench.fencedqueue.Request.Op;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** This client's side of lock.lua: waiting in Redis's queue, renewing and releasing. */
final class RemoteQueue {
  /** How long an interrupted waiter stays to see its place given up. */
  private static final Duration PARTING = Duration.ofMillis(100);

  private final String channel = newChannel();
  private final AtomicLong tickets = new AtomicLong();
  private final Map<String, Ticket> waiting = new ConcurrentHashMap<>();
  private final Background background;
  private final Dispatcher dispatcher;

  /** Time for a request and, if that meets silence, for one more on a new connection. */
  private final Duration grace;

  RemoteQueue(Servers servers, Options options, Background background) {
    this.background = background;
    this.grace = options.timeout().multipliedBy(2);
    var topic = new Listener.Topic(channel, this::onMessage, this::wakeAll, this::anyoneAsleep);
    this.dispatcher = new Dispatcher(servers, options.timeout(), topic, background);
  }

  void connect() {
    dispatcher.connect();
  }

  Optional<Grant> contend(String key, Duration lease, Deadline waitEnds)
      throws InterruptedException {
    var ticket = new Ticket(channel, tickets.incrementAndGet(), key, lease);
    Deadline callEnds = waitEnds.plus(grace);
    Op op = waitEnds.hasPassed() ? Op.TRY : Op.QUEUE;
    Optional<Grant> grant;
    waiting.put(ticket.id, ticket);
    try {
      grant = awaitGrant(ticket, op, waitEnds, callEnds);
    } catch (InterruptedException | RuntimeException e) {
      try {
        withdraw(ticket, Deadline.after(PARTING).orEarlier(callEnds));
      } catch (RedisUnavailableException unconfirmed) {
        e.addSuppressed(unconfirmed);
      }
      throw e;
    } finally {
      waiting.remove(ticket.id);
    }
    if (grant.isEmpty() && (op == Op.QUEUE || ticket.mayArriveLate())) {
      withdraw(ticket, callEnds);
    }
    return grant;
  }

  private Optional<Grant> awaitGrant(Ticket ticket, Op op, Deadline waitEnds, Deadline callEnds)
      throws InterruptedException {
    int staleGrants = 0;
    while (true) {
      background.checkOpen();
      var request = new Request(op, ticket, callEnds);
      ticket.noteAsking(request);
      dispatcher.send(request, callEnds);
      long reply = request.await(callEnds);
      if (reply > 0) {
        var grant = new Grant(ticket, reply, request.lastSent());
        if (grant.isFresh()) {
          return Optional.of(grant);
        }
        if (++staleGrants == 3) {
          throw new RedisUnavailableException(
              "Redis takes over half the lease to answer: give " + ticket.key + " a longer lease");
        }
        continue;
      }
      if (waitEnds.hasPassed()) {
        return Optional.empty();
      }
      Listener listener = dispatcher.listenerFor(ticket.key);
      listener.keepAlive();
      long pause = Math.min(ticket.fallbackNanos(), Duration.ofMillis(1 - reply).toNanos());
      long handedOverAt =
          ticket.sleep(Deadline.now().plusNanos(pause).orEarlier(waitEnds), listener);
      // The message does not say when the lease began, only that the ticket existed by then.
      var grant = new Grant(ticket, handedOverAt, ticket.issued);
      if (handedOverAt > 0 && grant.isFresh()) {
        return Optional.of(grant);
      }
    }
  }

  Request startRenewal(Grant grant) {
    var request = new Request(Op.RENEW, grant.ticket(), grant.certainUntil());
    dispatcher.sendInBackground(request);
    return request;
  }

  /** Releases and waits for Redis. False if the ticket no longer held the lock. */
  boolean release(Ticket ticket) {
    Deadline callEnds = Deadline.after(grace);
    Request request = startRelease(ticket, callEnds);
    boolean held = Uninterruptibly.call(() -> request.await(callEnds)) == 1;
    if (!held && request.wasRepeated()) {
      throw new RedisUnavailableException(
          ticket.key
              + " is released, but Redis cannot confirm that it was held to the end: either the reply to the first attempt was lost, or the lock was");
    }
    return held;
  }

  private void withdraw(Ticket ticket, Deadline callEnds) {
    Request request = startRelease(ticket, callEnds);
    Uninterruptibly.call(() -> request.await(callEnds));
  }

  /** The request outlives the call: it is worth retrying for as long as the lease may last. */
  Request startRelease(Ticket ticket, Deadline callEnds) {
    Op op = ticket.mayArriveLate() ? Op.BURY : Op.RELEASE;
    var request = new Request(op, ticket, Deadline.after(ticket.lease).orLater(callEnds));
    dispatcher.send(request, callEnds);
    return request;
  }

  /** A ticket alone is an offer; followed by the server's seconds and microseconds, a grant. */
  private void onMessage(String message) {
    String[] fields = message.split(" ", 3);
    Ticket ticket = waiting.get(fields[0]);
    if (ticket != null && fields.length == 3) {
      ticket.handOver(Long.parseLong(fields[1]) * 1_000_000 + Long.parseLong(fields[2]));
    } else if (ticket != null) {
      ticket.wake();
    }
  }

  private boolean anyoneAsleep() {
    for (Ticket ticket : waiting.values()) {
      if (ticket.isAsleep()) {
        return true;
      }
    }
    return false;
  }

  private void wakeAll() {
    waiting.values().forEach(Ticket::wake);
  }

  void close() {
    dispatcher.close();
    waiting.values().forEach(Ticket::abort);
  }

  /** The prefix is the version of what lock.lua stores. */
  private static String newChannel() {
    byte[] random = new byte[12];
    new SecureRandom().nextBytes(random);
    return "fq1-" + Base64.getUrlEncoder().encodeToString(random);
  }
}
