package dev.lockbench.fencedqueue.driver;

import dev.lockbench.fencedqueue.driver.Driver.Subscriber;
import dev.lockbench.fencedqueue.driver.Driver.Subscription;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketTimeoutException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.util.RedisInputStream;
import redis.clients.jedis.util.SafeEncoder;

/**
 * A subscription with a thread to read it. While a lock changes hands quickly, that thread stands
 * aside and each waiter reads its own message, which takes a thread switch out of every hand-off.
 */
final class JedisSubscription implements Subscription {
  /** A read cannot be interrupted, so a waiter makes only a short one. */
  private static final int WAITER_READS_MILLIS = 20;

  private static final int STAND_ASIDE_MILLIS = 50;

  private final JedisConnection connection;
  private final RedisInputStream frames;
  private final String channel;
  private final Subscriber subscriber;
  private final Lock reading = new ReentrantLock();
  private final Semaphore recall = new Semaphore(0);
  private volatile boolean waiterHasRead;

  JedisSubscription(JedisConnection connection, String channel, Subscriber subscriber) {
    this.connection = connection;
    this.channel = channel;
    this.subscriber = subscriber;
    try {
      // A stream of our own, because a timeout on the connection's would be the end of it.
      this.frames = new RedisInputStream(connection.socket().getInputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The life of the reading thread. */
  void run() {
    try {
      probe();
      while (true) {
        reading.lock();
        try {
          readFrame(0);
        } finally {
          reading.unlock();
        }
        if (!subscriber.expectsMessage()) {
          standAside();
        }
      }
    } catch (IOException | InterruptedException | RuntimeException ended) {
      close();
      subscriber.onClosed();
    }
  }

  private void standAside() throws InterruptedException {
    do {
      waiterHasRead = false;
    } while (!recall.tryAcquire(STAND_ASIDE_MILLIS, TimeUnit.MILLISECONDS) && waiterHasRead);
  }

  @Override
  public void readUntil(BooleanSupplier done) {
    if (!reading.tryLock()) {
      return;
    }
    try {
      waiterHasRead = true;
      if (!done.getAsBoolean()) {
        readFrame(WAITER_READS_MILLIS);
      }
    } catch (IOException | RuntimeException ended) {
      // The reading thread finds it closed, and reports that.
      close();
    } finally {
      reading.unlock();
    }
    if (subscriber.expectsMessage() && recall.availablePermits() == 0) {
      recall.release();
    }
  }

  /** Does nothing if no frame begins in time. A timeout of zero is none. */
  private void readFrame(int timeoutMillis) throws IOException {
    connection.socket().setSoTimeout(timeoutMillis);
    try {
      frames.peek(Protocol.ASTERISK_BYTE);
    } catch (JedisConnectionException e) {
      if (e.getCause() instanceof SocketTimeoutException) {
        return;
      }
      throw e;
    }
    List<?> frame = (List<?>) SafeEncoder.encodeObject(Protocol.read(frames));
    if ("message".equals(frame.get(0))) {
      subscriber.onMessage((String) frame.get(2));
    } else {
      subscriber.onAlive();
    }
  }

  /** Subscribing again changes nothing, and is answered like the first time. */
  @Override
  public synchronized void probe() {
    connection.sendCommand(Protocol.Command.SUBSCRIBE, channel);
    connection.getMany(0);
  }

  @Override
  public void close() {
    connection.cut();
  }
}
