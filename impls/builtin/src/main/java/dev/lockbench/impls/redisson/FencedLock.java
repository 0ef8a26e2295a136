package dev.lockbench.impls.redisson;

import dev.lockbench.api.Hold;
import dev.lockbench.api.Traits;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.redisson.api.RFencedLock;
import org.redisson.api.RedissonClient;

/** {@code getFencedLock}, whose tokens come from a counter in Redis. */
public final class FencedLock extends RedissonStrategy {
  @Override
  Optional<Hold> tryAcquire(RedissonClient redisson, String key, Duration lease, Duration wait) {
    RFencedLock lock = redisson.getFencedLock(key);
    Long token = lock.tryLockAndGetToken(wait.toMillis(), lease.toMillis(), TimeUnit.MILLISECONDS);
    return Optional.ofNullable(token).map(granted -> new Held(lock, OptionalLong.of(granted)));
  }

  private record Held(RFencedLock lock, OptionalLong token) implements Hold {
    @Override
    public void release() {
      lock.unlock();
    }
  }

  @Override
  public Traits traits() {
    return super.traits().withTokens();
  }
}
