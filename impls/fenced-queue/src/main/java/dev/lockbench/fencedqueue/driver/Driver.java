package dev.lockbench.fencedqueue.driver;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Opens connections with a client library's credentials, TLS and database. They never reconnect or
 * resend by themselves: the lock has to know of every request that went unanswered. Failures are
 * the library's own unchecked exceptions.
 */
public interface Driver {
  /** The timeout is for each step of connecting. */
  Wire open(Address server, Duration timeout);

  /** Connects and asks to subscribe. The subscriber hears the rest. */
  Subscription subscribe(Address server, String channel, Duration timeout, Subscriber subscriber);

  /** The key's slot in a Redis Cluster. */
  int slotOf(String key);

  /** A connection for commands. Several threads may use it at once. */
  interface Wire extends AutoCloseable {
    /**
     * Sends the commands together and waits for their replies, interrupted or not. After an
     * exception the wire is of no more use.
     *
     * @return for each command an {@link ErrorReply}, a Long from a script, or else the array it
     *     returned
     */
    List<?> exchange(List<String[]> commands, Duration timeout);

    @Override
    void close();
  }

  /** A connection that listens to one channel. */
  interface Subscription {
    /** Asks for a sign of life, without waiting for it. */
    void probe();

    /**
     * Lets a thread that is about to wait for a message read it itself, which saves waking it.
     * Returns within a few milliseconds, perhaps having done nothing.
     */
    default void readUntil(BooleanSupplier done) {}

    void close();
  }

  /** Called on whichever thread reads the connection, which must not be kept. */
  interface Subscriber {
    /** The server confirmed the subscription or answered a probe. */
    void onAlive();

    void onMessage(String message);

    void onClosed();

    /** Whether someone is waiting for a message right now. */
    boolean expectsMessage();
  }
}
