package dev.lockbench.api;

import java.time.Duration;
import java.util.Optional;

/** One application instance. Several threads may use it at once. */
public interface LockClient extends AutoCloseable {
  /**
   * Takes the lock for {@code lease}, waiting at most {@code wait} for it.
   *
   * @return the hold, or nothing if the lock was not had
   * @throws Exception if the outcome is unknown
   */
  Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception;

  @Override
  default void close() throws Exception {}
}
