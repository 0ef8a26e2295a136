package dev.lockbench.impls.recipes;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.impls.clients.Commands;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;

/** One atomic SET NX with an expiry and a unique value; a script releases only that value. */
public final class SetNxLua extends Recipe {
  @Override
  LockClient over(Commands redis, Retry retry, Settings settings) {
    var owners = Owners.of(settings, redis);
    return (key, lease, wait) -> {
      String owner = owners.next(key);
      return retry.within(wait, () -> attempt(redis, key, owner, lease));
    };
  }

  private static Optional<Hold> attempt(Commands redis, String key, String owner, Duration lease) {
    if (!redis.setNx(key, owner, lease)) {
      return Optional.empty();
    }
    return Optional.of(() -> CompareAndDelete.run(redis, key, owner));
  }
}
