package dev.lockbench.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;

/** Waits for a condition, and fails if it never comes. */
final class Eventually {
  private Eventually() {}

  static void holds(Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(1));
    while (!condition.call()) {
      assertThat(Instant.now()).as("time spent waiting").isBefore(deadline);
      Thread.sleep(20);
    }
  }
}
