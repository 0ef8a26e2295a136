package dev.lockbench.testbed.owned;

import dev.lockbench.testbed.TestbedException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for servers, patiently enough for an overloaded machine. */
public final class Await {
  static final Duration PATIENCE = Duration.ofSeconds(60);

  private Await() {}

  /** Polls often at first, then less: the pause is an eighth of the time waited so far. */
  static void until(String what, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      long waited = System.nanoTime() - start;
      if (waited > PATIENCE.toNanos()) {
        throw gaveUp(what);
      }
      if (Thread.currentThread().isInterrupted()) {
        throw new TestbedException("interrupted while waiting for " + what);
      }
      LockSupport.parkNanos(Math.min(1_000_000 + waited / 8, 50_000_000));
    }
  }

  public static <T> T result(String what, CompletableFuture<T> future) {
    try {
      return future.copy().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    } catch (CompletionException e) {
      throw gaveUp(what);
    }
  }

  private static TestbedException gaveUp(String what) {
    return new TestbedException(
        "waited "
            + PATIENCE.toSeconds()
            + " s for "
            + what
            + ": is the machine out of memory or CPU?");
  }
}
