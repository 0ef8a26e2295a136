package dev.lockbench.impls.redisson;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.Traits;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;

/** {@code getLock} without a lease, which Redisson's watchdog then renews. */
public final class WatchdogLock extends RedissonStrategy {
  @Override
  Config config(Endpoints redis) {
    return super.config(redis).setLockWatchdogTimeout(redis.lease().toMillis());
  }

  @Override
  Optional<Hold> tryAcquire(RedissonClient redisson, String key, Duration lease, Duration wait)
      throws InterruptedException {
    RLock lock = redisson.getLock(key);
    return lock.tryLock(wait.toMillis(), TimeUnit.MILLISECONDS)
        ? Optional.of(lock::unlock)
        : Optional.empty();
  }

  @Override
  public Traits traits() {
    return super.traits().withRenewal().withNote("lockWatchdogTimeout is the lease, not 30 s");
  }
}
