package dev.lockbench.impls.recipes;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.Commands;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;

/** A lock on one master that waits by trying again at a fixed interval. */
abstract class Recipe implements LockStrategy {
  /** How the recipe takes a lock over these commands. */
  abstract LockClient over(Commands redis, Retry retry, Settings settings);

  @Override
  public Traits traits() {
    return Traits.defaults().withNote(Commands.note());
  }

  @Override
  public final LockClient connect(Endpoints endpoints) {
    var settings = new Settings(endpoints);
    Retry retry = Retry.atFixedInterval(settings);
    Commands redis = Commands.to(settings, null);
    try {
      LockClient recipe = over(redis, retry, settings);
      redis.connect();
      return new Connected(recipe, redis);
    } catch (RuntimeException e) {
      redis.close();
      throw e;
    }
  }

  private record Connected(LockClient recipe, Commands redis) implements LockClient {
    @Override
    public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception {
      return recipe.tryAcquire(key, lease, wait);
    }

    @Override
    public void close() {
      redis.close();
    }
  }
}
