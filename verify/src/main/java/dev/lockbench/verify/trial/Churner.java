package dev.lockbench.verify.trial;

import java.time.Duration;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** An application under contention: it locks, works a few milliseconds, releases, and goes on. */
record Churner(Scene scene, Contender contender, long seed) implements Consumer<Caller> {
  private static final Duration LONGEST_WORK = Duration.ofMillis(20);

  @Override
  public void accept(Caller caller) {
    Random random = new Random(seed);
    Duration wait = scene.limits.traits().waits() ? scene.schedule.leases(0.25) : Duration.ZERO;
    while (scene.step() < scene.schedule.steps().size() && !contender.hasCrashed()) {
      caller.acquire(scene.step(), random.nextBoolean() ? wait : Duration.ZERO);
      if (caller.holds()) {
        LockSupport.parkNanos(random.nextLong(LONGEST_WORK.toNanos()));
        caller.finish(scene.step());
      }
      if (caller.last().filter(call -> call.isUnknown()).isPresent()) {
        // Trying again at once could re-enter a lock that it holds without knowing.
        LockSupport.parkNanos(scene.schedule.leases(1.1).toNanos());
      }
      LockSupport.parkNanos(random.nextLong(LONGEST_WORK.toNanos()));
    }
  }
}
