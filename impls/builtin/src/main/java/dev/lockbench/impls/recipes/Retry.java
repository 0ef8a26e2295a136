package dev.lockbench.impls.recipes;

import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Waiting by trying again. */
record Retry(LongSupplier pauseNanos) {
  static Retry atFixedInterval(Settings settings) {
    long interval = settings.millis("retry-ms").orElse(Duration.ofMillis(10)).toNanos();
    return new Retry(() -> interval);
  }

  /** The same pause on average, but contenders that collided will not collide again. */
  Retry randomised() {
    return new Retry(() -> ThreadLocalRandom.current().nextLong(2 * pauseNanos.getAsLong()));
  }

  /** Makes one attempt, and more until one succeeds or the wait ends. */
  <T> Optional<T> within(Duration wait, Callable<Optional<T>> attempt) throws Exception {
    long start = System.nanoTime();
    while (true) {
      Optional<T> result = attempt.call();
      long left = wait.toNanos() - (System.nanoTime() - start);
      if (result.isPresent() || left <= 0) {
        return result;
      }
      TimeUnit.NANOSECONDS.sleep(Math.min(left, pauseNanos.getAsLong()));
    }
  }
}
