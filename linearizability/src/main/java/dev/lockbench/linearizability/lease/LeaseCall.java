package dev.lockbench.linearizability.lease;

import java.time.Duration;
import java.util.OptionalLong;

/**
 * One call on a lease lock, timed on one monotonic clock.
 *
 * @param process the thread that called; it has at most one hold on a key at a time
 * @param start read before the call, in nanoseconds
 * @param end read after it returned; {@link Long#MAX_VALUE} if it never did
 * @param amount the lease asked for by an acquire, or the answer of a remaining; otherwise zero
 * @param token the fencing token that an acquire was given
 */
public record LeaseCall(
    int process,
    String key,
    Kind kind,
    long start,
    long end,
    Outcome outcome,
    Duration amount,
    OptionalLong token) {

  /** What was called. A crash counts as a call that takes no time. */
  public enum Kind {
    ACQUIRE,
    REMAINING,
    RELEASE,
    CRASH
  }

  /** Jepsen's three outcomes: it happened, it did not, or nobody knows. */
  public enum Outcome {
    OK,
    FAIL,
    INFO
  }
}
