package dev.lockbench.impls.recipes;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.Commands;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;

/**
 * <b>Unsafe.</b> The value is the lease's end on the client's clock, and GETSET takes over a lock
 * whose time has passed. A fast clock steals a live lock, release deletes whoever's key is there,
 * and errors are swallowed.
 */
public final class SetnxGetset extends Recipe {
  @Override
  LockClient over(Commands redis, Retry retry, Settings settings) {
    return (key, lease, wait) -> {
      try {
        return retry.within(wait, () -> attempt(redis, key, lease.toSeconds() * 1000));
      } catch (RuntimeException swallowed) {
        return Optional.empty();
      }
    };
  }

  private static Optional<Hold> attempt(Commands redis, String key, long leaseMillis) {
    String ends = Long.toString(System.currentTimeMillis() + leaseMillis + 1);
    if (!redis.setnx(key, ends)) {
      String seen = redis.get(key);
      boolean passed = seen != null && Long.parseLong(seen) < System.currentTimeMillis();
      if (!passed || !Objects.equals(seen, redis.getset(key, ends))) {
        return Optional.empty();
      }
    }
    redis.pexpire(key, leaseMillis);
    return Optional.of(() -> release(redis, key));
  }

  private static void release(Commands redis, String key) {
    try {
      redis.del(key);
    } catch (RuntimeException swallowed) {
      // The recipe says nothing, so its caller believes that the lock is free.
    }
  }

  @Override
  public Traits traits() {
    return super.traits().withLeaseGranularity(Duration.ofSeconds(1));
  }
}
