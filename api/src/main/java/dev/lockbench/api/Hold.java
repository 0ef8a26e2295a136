package dev.lockbench.api;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** A granted lock. All its methods are called on the thread that took it. */
public interface Hold {
  /**
   * Gives the lock up.
   *
   * @throws Exception if the outcome is unknown
   */
  void release() throws Exception;

  /** The fencing token, for a lock that has them. */
  default OptionalLong token() {
    return OptionalLong.empty();
  }

  /** How much longer the holder may rely on the lock, for a lock that knows. Zero once lost. */
  default Optional<Duration> remaining() {
    return Optional.empty();
  }
}
