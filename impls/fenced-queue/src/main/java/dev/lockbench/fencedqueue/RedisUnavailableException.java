package dev.lockbench.fencedqueue;

/**
 * Redis did not answer in time, or refused. The caller holds nothing. Whatever Redis may keep for
 * the call is removed in the background, or expires with the lease.
 */
public final class RedisUnavailableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  RedisUnavailableException(String message) {
    super(message);
  }

  RedisUnavailableException(String message, Throwable cause) {
    super(message + ": " + rootOf(cause), cause);
  }

  /** The client libraries wrap what Redis or the network said in words of their own. */
  static String rootOf(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? failure.toString() : rootOf(cause);
  }
}
