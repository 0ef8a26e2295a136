package dev.lockbench.linearizability.lease;

/**
 * The time in which a holder may rely on being alone.
 *
 * @param acquire the call that was granted
 * @param deadline when the lease runs out, less the allowance for drift
 * @param givenUp when the holder called release or crashed; {@link Long#MAX_VALUE} if never
 */
public record Promise(LeaseCall acquire, long deadline, long givenUp) {
  public long start() {
    return acquire.end();
  }

  public long end() {
    return Math.min(deadline, givenUp);
  }

  /** An empty promise is no evidence of anything. */
  public boolean isEmpty() {
    return end() <= start();
  }
}
