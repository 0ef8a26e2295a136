package dev.lockbench.verify.zoo;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;

/** Waiting for a lock by trying again and again. */
final class Polling {
  private Polling() {}

  static Optional<Hold> within(Duration wait, Callable<Optional<Hold>> attempt) throws Exception {
    long start = System.nanoTime();
    Optional<Hold> hold = attempt.call();
    while (hold.isEmpty() && System.nanoTime() - start < wait.toNanos()) {
      Thread.sleep(20);
      hold = attempt.call();
    }
    return hold;
  }
}
