package dev.lockbench.fencedqueue;

import dev.lockbench.fencedqueue.driver.Address;
import dev.lockbench.fencedqueue.driver.Driver;
import dev.lockbench.fencedqueue.driver.Driver.Subscription;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A subscription on one server. It is opened, checked and repaired only while someone calls {@link
 * #keepAlive}, so an idle client sends nothing.
 */
final class Listener {
  /**
   * What to listen to.
   *
   * @param onGap called when the subscription begins or ends, as messages may have been missed
   */
  record Topic(
      String channel, Consumer<String> onMessage, Runnable onGap, BooleanSupplier isAwaited) {}

  private static final Duration PROBE_AFTER = Duration.ofSeconds(1);
  private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(200);

  private final Driver driver;
  private final Address server;
  private final Topic topic;
  private final Duration timeout;
  private final Background background;

  // These and the session's fields are guarded by this.
  private @Nullable Session session;
  private Deadline nextAttempt = Deadline.now();

  Listener(Driver driver, Address server, Topic topic, Duration timeout, Background background) {
    this.driver = driver;
    this.server = server;
    this.topic = topic;
    this.timeout = timeout;
    this.background = background;
  }

  synchronized void keepAlive() {
    if (session != null) {
      session.check();
    }
    if (session == null && nextAttempt.hasPassed() && !background.isClosing()) {
      nextAttempt = Deadline.after(BETWEEN_ATTEMPTS);
      session = new Session();
      background.run(session::open);
    }
  }

  /** See {@link Subscription#readUntil}. */
  void readUntil(BooleanSupplier done) {
    Subscription open;
    synchronized (this) {
      open = session == null ? null : session.subscription;
    }
    if (open != null) {
      open.readUntil(done);
    }
  }

  synchronized void reset() {
    if (session != null) {
      Session ended = session;
      session = null;
      if (ended.subscription != null) {
        background.run(ended.subscription::close);
      }
      if (ended.confirmed) {
        topic.onGap().run();
      }
    }
  }

  private final class Session implements Driver.Subscriber {
    private @Nullable Subscription subscription;
    private boolean confirmed;
    private boolean expectsAnswer = true;
    private Deadline nextCheck = Deadline.now();

    void open() {
      try {
        Subscription opened = driver.subscribe(server, topic.channel(), timeout, this);
        if (!adopt(opened)) {
          opened.close();
        }
      } catch (RuntimeException unreachable) {
        onClosed();
      }
    }

    private boolean adopt(Subscription opened) {
      synchronized (Listener.this) {
        subscription = opened;
        nextCheck = Deadline.after(confirmed ? PROBE_AFTER : timeout);
        return session == this;
      }
    }

    /** A connection that died silently looks like a quiet one until it is asked. */
    void check() {
      Subscription open = subscription;
      if (open == null || !nextCheck.hasPassed()) {
        return;
      }
      if (expectsAnswer) {
        reset();
        return;
      }
      expectsAnswer = true;
      nextCheck = Deadline.after(timeout);
      background.run(() -> probe(open));
    }

    private void probe(Subscription open) {
      try {
        open.probe();
      } catch (RuntimeException broken) {
        onClosed();
      }
    }

    @Override
    public void onAlive() {
      synchronized (Listener.this) {
        expectsAnswer = false;
        nextCheck = Deadline.after(PROBE_AFTER);
        if (!confirmed) {
          confirmed = true;
          topic.onGap().run();
        }
      }
    }

    @Override
    public void onMessage(String message) {
      topic.onMessage().accept(message);
    }

    @Override
    public boolean expectsMessage() {
      return topic.isAwaited().getAsBoolean();
    }

    @Override
    public void onClosed() {
      synchronized (Listener.this) {
        if (session == this) {
          reset();
        }
      }
    }
  }
}
