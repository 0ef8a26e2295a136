package dev.lockbench.fencedqueue;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One possession of a lock, renewed until it is closed. Any thread may use it. */
public final class FencedHold implements AutoCloseable {
  private final Tenure tenure;
  private final long token;
  private final CompletableFuture<@Nullable Void> loss = new CompletableFuture<>();
  private final AtomicBoolean closed = new AtomicBoolean();

  FencedHold(Tenure tenure, long token) {
    this.tenure = tenure;
    this.token = token;
  }

  /**
   * Higher than the token of every earlier hold of this lock. Send it with each read and write, and
   * have the resource refuse one below the highest it has seen. It needs all 64 bits.
   */
  public long token() {
    return token;
  }

  /** How much longer the lock is certain without a further renewal. Once zero, it stays zero. */
  public Duration remaining() {
    return closed.get() ? Duration.ZERO : tenure.remaining();
  }

  /**
   * Runs the action if the lock is lost, or its lease ends with no renewal confirmed, before this
   * hold is closed. It runs on a background thread, or at once if that has already happened.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // The action's outcome is the caller's business.
  public void onLost(Runnable action) {
    loss.thenRun(action);
  }

  /**
   * Releases the lock, even on an interrupted thread. A second call does nothing.
   *
   * @throws LockLostException if the lock had been lost, so that the work may not have been alone
   * @throws RedisUnavailableException if Redis did not confirm that the lock was held to the end. A
   *     release that has no reply yet is retried in the background until the lease is over
   */
  @Override
  public void close() {
    if (closed.compareAndSet(false, true)) {
      tenure.release();
    }
  }

  void signalLoss() {
    loss.complete(null);
  }

  @Override
  public String toString() {
    return "hold of " + tenure.key() + " with token " + token;
  }
}
