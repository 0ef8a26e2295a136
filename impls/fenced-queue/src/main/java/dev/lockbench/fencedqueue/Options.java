package dev.lockbench.fencedqueue;

import java.time.Duration;
import java.util.Objects;

/**
 * How a {@link FencedQueue} behaves. Start from {@link #defaults()}.
 *
 * @param lease how long a lock outlives a holder that dies; a live holder renews it
 * @param timeout how long a reply may take before the request is sent again on a new connection. A
 *     call returns at most two timeouts after its wait
 * @param localHandOffs how often in a row threads of this process may pass a lock among themselves
 *     before other processes get their turn
 * @param keyPrefix put before a lock's name to make its key
 */
public record Options(Duration lease, Duration timeout, int localHandOffs, String keyPrefix) {
  private static final Duration SHORTEST = Duration.ofMillis(10);
  private static final Duration LONGEST = Duration.ofDays(1);

  public Options {
    checkLease(lease);
    checkRange("timeout", timeout);
    if (localHandOffs < 0 || localHandOffs >= Grant.TOKENS) {
      throw new IllegalArgumentException(
          "localHandOffs is " + localHandOffs + ": use 0 to " + (Grant.TOKENS - 1));
    }
    Objects.requireNonNull(keyPrefix, "keyPrefix");
  }

  /** A lease of 30 s, a timeout of 400 ms, 16 local hand-offs and the prefix {@code fq:}. */
  public static Options defaults() {
    return new Options(Duration.ofSeconds(30), Duration.ofMillis(400), 16, "fq:");
  }

  public Options withLease(Duration lease) {
    return new Options(lease, timeout, localHandOffs, keyPrefix);
  }

  public Options withTimeout(Duration timeout) {
    return new Options(lease, timeout, localHandOffs, keyPrefix);
  }

  public Options withLocalHandOffs(int localHandOffs) {
    return new Options(lease, timeout, localHandOffs, keyPrefix);
  }

  public Options withKeyPrefix(String keyPrefix) {
    return new Options(lease, timeout, localHandOffs, keyPrefix);
  }

  static void checkLease(Duration lease) {
    checkRange("lease", lease);
  }

  private static void checkRange(String name, Duration value) {
    if (value.compareTo(SHORTEST) < 0 || value.compareTo(LONGEST) > 0) {
      throw new IllegalArgumentException("the " + name + " is " + value + ": use 10 ms to one day");
    }
  }
}
