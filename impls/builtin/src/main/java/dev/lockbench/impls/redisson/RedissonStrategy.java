package dev.lockbench.impls.redisson;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;
import org.redisson.Redisson;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;

/** A lock of one Redisson client. */
abstract class RedissonStrategy implements LockStrategy {
  abstract Optional<Hold> tryAcquire(
      RedissonClient redisson, String key, Duration lease, Duration wait)
      throws InterruptedException;

  Config config(Endpoints redis) {
    return RedissonSetup.config(new Settings(redis));
  }

  static Optional<Hold> tryLock(RLock lock, Duration lease, Duration wait)
      throws InterruptedException {
    return lock.tryLock(wait.toMillis(), lease.toMillis(), MILLISECONDS)
        ? Optional.of(lock::unlock)
        : Optional.empty();
  }

  @Override
  public final LockClient connect(Endpoints redis) {
    RedissonClient redisson = Redisson.create(config(redis));
    return new LockClient() {
      @Override
      public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait)
          throws InterruptedException {
        return RedissonStrategy.this.tryAcquire(redisson, key, lease, wait);
      }

      @Override
      public void close() {
        redisson.shutdown();
      }
    };
  }

  @Override
  public Traits traits() {
    return RedissonSetup.traits();
  }
}
