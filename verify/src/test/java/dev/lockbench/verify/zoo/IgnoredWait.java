package dev.lockbench.verify.zoo;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** A call ignores its wait. */
interface IgnoredWait {
  /** Retries below the loop that watches the time, so an outage keeps the caller for its length. */
  final class Faulty extends SoundLock {
    private volatile boolean closed;

    @Override
    boolean take(String key, String owner, Duration lease) {
      while (!closed && !Thread.currentThread().isInterrupted()) {
        try {
          return super.take(key, owner, lease);
        } catch (JedisConnectionException e) {
          LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
      }
      return false;
    }

    @Override
    public void close() {
      closed = true;
      super.close();
    }
  }

  /** Gives up on a silent Redis quickly, and leaves retrying to the loop that watches the time. */
  final class Twin extends SoundLock {
    @Override
    int timeoutMillis() {
      return 200;
    }

    @Override
    boolean take(String key, String owner, Duration lease) {
      try {
        return super.take(key, owner, lease);
      } catch (JedisConnectionException e) {
        return false;
      }
    }
  }
}
