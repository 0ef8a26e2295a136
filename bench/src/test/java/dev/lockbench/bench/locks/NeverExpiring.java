package dev.lockbench.bench.locks;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;
import redis.clients.jedis.RedisClient;

/** Ignores the lease, so a crash blocks the others for an hour. */
public final class NeverExpiring extends Sound {
  @Override
  Optional<Hold> attempt(RedisClient redis, String key, Duration lease) {
    return super.attempt(redis, key, Duration.ofHours(1));
  }
}
