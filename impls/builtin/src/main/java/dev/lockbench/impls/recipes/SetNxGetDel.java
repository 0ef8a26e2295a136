package dev.lockbench.impls.recipes;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.Commands;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/**
 * <b>Unsafe.</b> The acquire is atomic, but the lock id is whatever a later GET returns, and
 * release compares and deletes in two commands. A pause in either gap deletes a successor's key.
 */
public final class SetNxGetDel extends Recipe {
  @Override
  LockClient over(Commands redis, Retry retry, Settings settings) {
    return (key, lease, wait) ->
        retry
            .within(wait, () -> attempt(redis, key, Duration.ofSeconds(lease.toSeconds())))
            .map(redis::get)
            .<Hold>map(lockId -> () -> release(redis, key, lockId));
  }

  private static Optional<String> attempt(Commands redis, String key, Duration lease) {
    boolean won = redis.setNx(key, UUID.randomUUID().toString(), lease);
    return won ? Optional.of(key) : Optional.empty();
  }

  private static void release(Commands redis, String key, String lockId) {
    if (lockId.equals(redis.get(key))) {
      redis.del(key);
    }
  }

  @Override
  public Traits traits() {
    return super.traits().withLeaseGranularity(Duration.ofSeconds(1));
  }
}
