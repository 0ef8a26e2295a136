package dev.lockbench.impls.recipes;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.Commands;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * {@link SetNxLua}, granted only once WAIT confirms every replica that it was given. Counting the
 * connected ones instead would demand none just when it matters.
 */
public final class SetNxLuaWait extends Recipe {
  @Override
  LockClient over(Commands redis, Retry retry, Settings settings) {
    var owners = Owners.of(settings, redis);
    Duration timeout = settings.millis("replica-timeout-ms").orElse(Duration.ofMillis(500));
    var master = new Master(redis, settings.redis().nodes().size() - 1, timeout);
    return (key, lease, wait) -> {
      String owner = owners.next(key);
      return retry.within(wait, () -> master.attempt(key, owner, lease));
    };
  }

  private record Master(Commands redis, int replicas, Duration timeout) {
    Optional<Hold> attempt(String key, String owner, Duration lease) {
      OptionalLong confirmed = redis.setNxThenWait(key, owner, lease, replicas, timeout);
      if (confirmed.isEmpty()) {
        return Optional.empty();
      }
      if (confirmed.getAsLong() < replicas) {
        CompareAndDelete.run(redis, key, owner);
        return Optional.empty();
      }
      return Optional.of(() -> CompareAndDelete.run(redis, key, owner));
    }
  }

  @Override
  public Traits traits() {
    return super.traits().withTopologies(Topology.REPLICATED);
  }
}
