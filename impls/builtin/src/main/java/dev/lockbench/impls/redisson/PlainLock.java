package dev.lockbench.impls.redisson;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;
import org.redisson.api.RedissonClient;

/** {@code getLock} with an explicit lease: waiters race when a message says that it is free. */
public final class PlainLock extends RedissonStrategy {
  @Override
  Optional<Hold> tryAcquire(RedissonClient redisson, String key, Duration lease, Duration wait)
      throws InterruptedException {
    return tryLock(redisson.getLock(key), lease, wait);
  }
}
