package dev.lockbench.fencedqueue;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One run of lock.lua, sent as often as it takes to get a reply before its deadline. */
final class Request {
  /** lock.lua explains them. */
  enum Op {
    TRY,
    QUEUE,
    RENEW,
    RELEASE,
    BURY;

    private final String word = name().toLowerCase(Locale.ROOT);
  }

  final Ticket ticket;
  private final Op op;
  private final Deadline deadline;
  private final CompletableFuture<Long> reply = new CompletableFuture<>();

  // Written by one thread at a time: whichever is sending the request or handling its outcome.
  private volatile Deadline lastSent;
  private volatile int failures;
  private volatile boolean repeated;
  private volatile boolean withSource;
  private volatile boolean asking;
  private volatile String lastFailure = "no reply";

  Request(Op op, Ticket ticket, Deadline deadline) {
    this.op = op;
    this.ticket = ticket;
    this.deadline = deadline;
    this.lastSent = ticket.issued;
  }

  /** Adds its commands; the last one's reply is the request's. */
  void writeTo(List<String[]> commands, Deadline now) {
    lastSent = now;
    if (asking) {
      commands.add(new String[] {"ASKING"});
    }
    // One EVAL loads the script for the batch. More could fill the socket's buffer.
    boolean loads = withSource && commands.stream().noneMatch(earlier -> earlier[0].equals("EVAL"));
    String command = loads ? "EVAL" : "EVALSHA";
    String script = loads ? LockScript.SOURCE : LockScript.SHA;
    String lease = Long.toString(ticket.lease.toMillis());
    commands.add(new String[] {command, script, "1", ticket.key, op.word, ticket.id, lease});
  }

  CompletableFuture<Long> reply() {
    return reply;
  }

  /** Whether anyone still cares. */
  boolean isWanted() {
    return !reply.isDone() && !deadline.hasPassed();
  }

  /** When the attempt that was answered left. */
  Deadline lastSent() {
    return lastSent;
  }

  /** Whether an attempt before the one that was answered may have run too. */
  boolean wasRepeated() {
    return repeated;
  }

  /** It was sent, but no reply came. */
  void noteUnanswered() {
    repeated = true;
    if (asksForLock()) {
      ticket.noteUnanswered();
    }
  }

  /** False if the source was sent already. */
  boolean sendSourceNextTime() {
    boolean first = !withSource;
    withSource = true;
    return first;
  }

  /** Whether the next attempt goes to a node that is still importing the slot. */
  void setAsking(boolean asking) {
    this.asking = asking;
  }

  /** When to try again: at once the first time, then backing off to a small part of the lease. */
  Deadline noteFailure(String why) {
    lastFailure = why;
    int earlier = failures;
    failures = earlier + 1;
    long longest = Math.min(100, ticket.lease.toMillis() / 20 + 1);
    long millis = earlier == 0 ? 0 : Math.min(1L << Math.min(earlier, 7), longest);
    return Deadline.after(Duration.ofMillis(millis));
  }

  void fail(String why) {
    reply.completeExceptionally(new IllegalStateException(why));
  }

  /** A request for the lock ends with its caller's patience. Any other carries on. */
  long await(Deadline callEnds) throws InterruptedException {
    try {
      return reply.get(callEnds.nanosLeft(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      throw unconfirmed(String.valueOf(Objects.requireNonNull(e.getCause()).getMessage()));
    } catch (TimeoutException e) {
      throw unconfirmed(lastFailure);
    } finally {
      if (asksForLock() && !reply.isDone()) {
        reply.cancel(false);
        ticket.noteUnanswered();
      }
    }
  }

  private RedisUnavailableException unconfirmed(String why) {
    return new RedisUnavailableException(
        "Redis did not confirm '" + op.word + "' of " + ticket.key + ": " + why);
  }

  private boolean asksForLock() {
    return op == Op.TRY || op == Op.QUEUE;
  }
}
