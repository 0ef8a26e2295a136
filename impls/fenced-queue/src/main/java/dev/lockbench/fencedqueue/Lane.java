package dev.lockbench.fencedqueue;

import static dev.lockbench.fencedqueue.RedisUnavailableException.rootOf;

import dev.lockbench.fencedqueue.driver.Address;
import dev.lockbench.fencedqueue.driver.Driver;
import dev.lockbench.fencedqueue.driver.Driver.Wire;
import dev.lockbench.fencedqueue.driver.ErrorReply;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The one connection for requests to a server. A caller that finds it idle uses it directly, which
 * saves two thread switches. Requests that come meanwhile share the next round trip if the server
 * is near. If it is far, they are sent at once, so that their round trips overlap.
 */
@SuppressWarnings("ThreadPriorityCheck") // Only speed depends on yielding.
final class Lane {
  /** Small enough to fit a socket's buffer, so that writing does not block. */
  private static final int MAX_BATCH = 128;

  /** With round trips shorter than this, sleeping for a reply costs more than yielding does. */
  private static final Duration BRIEF = Duration.ofNanos(300_000);

  private static final int MAX_YIELDS = 32;

  /** With more callers than this, batches save more than overlapping does. */
  private static final int MAX_OVERLAPPING = 32;

  private final Driver driver;
  private final Address server;
  private final Duration timeout;
  private final Listener listener;
  private final Background background;
  private final BiConsumer<Request, String> onFailure;
  private final AtomicReference<@Nullable Wire> wire = new AtomicReference<>();

  private final Semaphore overlapping = new Semaphore(MAX_OVERLAPPING);
  private volatile boolean answersBriefly;

  /** No round trip on this wire has been brief. One slow reply may be the machine's doing. */
  private volatile boolean isFar;

  // Guarded by this. While busy, one thread is in charge of what is pending.
  private final Queue<Request> pending = new ArrayDeque<>();
  private boolean busy;

  Lane(
      Driver driver,
      Address server,
      Duration timeout,
      Listener listener,
      Background background,
      BiConsumer<Request, String> onFailure) {
    this.driver = driver;
    this.server = server;
    this.timeout = timeout;
    this.listener = listener;
    this.background = background;
    this.onFailure = onFailure;
  }

  Listener listener() {
    return listener;
  }

  void submit(Request request, boolean onThisThread) {
    if (onThisThread && isFar && overlap(request)) {
      return;
    }

    Wire idle;
    boolean wasBusy;
    synchronized (this) {
      wasBusy = busy;
      busy = true;
      idle = onThisThread && !wasBusy ? wire.get() : null;
      if (idle == null) {
        pending.add(request);
      }
    }
    if (!wasBusy) {
      try {
        if (idle != null) {
          exchange(idle, List.of(request));
        }
      } finally {
        passOn();
      }
    } else if (onThisThread && answersBriefly) {
      yieldUntilAnswered(request);
    }
  }

  private boolean overlap(Request request) {
    Wire open = wire.get();
    if (open == null || !overlapping.tryAcquire()) {
      return false;
    }
    try {
      exchange(open, List.of(request));
      return true;
    } finally {
      overlapping.release();
    }
  }

  private static void yieldUntilAnswered(Request request) {
    Deadline end = Deadline.now().plus(BRIEF.multipliedBy(2));
    for (int i = 0; i < MAX_YIELDS && !request.reply().isDone() && !end.hasPassed(); i++) {
      Thread.yield();
    }
  }

  /** Gives the wire to a background thread if requests are pending, else leaves it idle. */
  private void passOn() {
    if (staysBusy()) {
      background.run(this::drain);
    }
  }

  private synchronized boolean staysBusy() {
    busy = !pending.isEmpty();
    return busy;
  }

  private void drain() {
    try {
      for (List<Request> batch = nextBatch(); !batch.isEmpty(); batch = nextBatch()) {
        send(batch);
        if (batch.size() > 1 && answersBriefly) {
          // Callers that were just answered often come straight back, in time for the next batch.
          Thread.yield();
          Thread.yield();
        }
      }
    } finally {
      passOn();
    }
  }

  private synchronized List<Request> nextBatch() {
    List<Request> batch = new ArrayList<>();
    while (!pending.isEmpty() && batch.size() < MAX_BATCH) {
      Request request = pending.remove();
      if (request.isWanted()) {
        batch.add(request);
      }
    }
    return batch;
  }

  private void send(List<Request> batch) {
    Wire open = wire.get();
    try {
      open = open != null ? open : connect(timeout);
    } catch (RuntimeException e) {
      batch.forEach(request -> onFailure.accept(request, rootOf(e)));
      return;
    }
    exchange(open, batch);
  }

  Wire connect(Duration patience) {
    background.checkOpen();
    Wire opened = driver.open(server, patience);
    isFar = true;
    wire.set(opened);
    if (background.isClosing()) {
      disconnect(opened);
    }
    // Now rather than at the first wait, in which a release would pass over us for not listening.
    listener.keepAlive();
    return opened;
  }

  private void exchange(Wire open, List<Request> batch) {
    List<String[]> commands = new ArrayList<>(batch.size());
    int[] replyAt = new int[batch.size()];
    Deadline now = Deadline.now();
    for (int i = 0; i < replyAt.length; i++) {
      batch.get(i).writeTo(commands, now);
      replyAt[i] = commands.size() - 1;
    }
    List<?> replies;
    try {
      replies = open.exchange(commands, timeout);
      answersBriefly = !now.plus(BRIEF).hasPassed();
      if (answersBriefly) {
        isFar = false;
      }
    } catch (RuntimeException e) {
      disconnect(open);
      batch.forEach(Request::noteUnanswered);
      batch.forEach(request -> onFailure.accept(request, rootOf(e)));
      return;
    }
    for (int i = 0; i < replyAt.length; i++) {
      settle(open, batch.get(i), replies.get(replyAt[i]));
    }
  }

  private void settle(Wire open, Request request, @Nullable Object reply) {
    if (reply instanceof Long number) {
      request.reply().complete(number);
      return;
    }
    String why = reply instanceof ErrorReply error ? error.text() : "unexpected reply " + reply;
    if (why.contains("READONLY")) {
      disconnect(open);
    }
    onFailure.accept(request, why);
  }

  /** The address may lead to another server by now, so the listener starts afresh as well. */
  private void disconnect(Wire open) {
    if (wire.compareAndSet(open, null)) {
      open.close();
      listener.reset();
    }
  }

  void close() {
    Optional.ofNullable(wire.get()).ifPresent(this::disconnect);
    listener.reset();
    nextBatch().forEach(request -> request.fail(Background.CLOSED));
  }
}
