package dev.lockbench.impls.redisson;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;
import org.redisson.api.RedissonClient;

/** {@code getSpinLock} with an explicit lease: waiters poll, backing off. */
public final class SpinLock extends RedissonStrategy {
  @Override
  Optional<Hold> tryAcquire(RedissonClient redisson, String key, Duration lease, Duration wait)
      throws InterruptedException {
    return tryLock(redisson.getSpinLock(key), lease, wait);
  }
}
