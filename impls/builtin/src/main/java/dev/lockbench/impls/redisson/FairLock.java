package dev.lockbench.impls.redisson;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;
import org.redisson.api.RedissonClient;

/** {@code getFairLock} with an explicit lease: waiters queue in Redis. */
public final class FairLock extends RedissonStrategy {
  @Override
  Optional<Hold> tryAcquire(RedissonClient redisson, String key, Duration lease, Duration wait)
      throws InterruptedException {
    return tryLock(redisson.getFairLock(key), lease, wait);
  }
}
