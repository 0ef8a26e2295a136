package dev.lockbench.impls.recipes;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.Commands;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;

/**
 * <b>Unsafe.</b> SETNX, then a separate EXPIRE; release is DEL. A crash between the first two locks
 * the key for ever, and a holder that outstays its lease deletes its successor's key.
 */
public final class SetnxExpire extends Recipe {
  @Override
  LockClient over(Commands redis, Retry retry, Settings settings) {
    return (key, lease, wait) -> retry.within(wait, () -> attempt(redis, key, lease));
  }

  private static Optional<Hold> attempt(Commands redis, String key, Duration lease) {
    if (!redis.setnx(key, "1")) {
      return Optional.empty();
    }
    redis.expire(key, lease.toSeconds());
    return Optional.of(() -> redis.del(key));
  }

  @Override
  public Traits traits() {
    return super.traits().withLeaseGranularity(Duration.ofSeconds(1));
  }
}
