package dev.lockbench.bench.locks;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;
import redis.clients.jedis.RedisClient;

/** Excludes only the clients of its own JVM. */
public final class PerProcess extends Sound {
  @Override
  Optional<Hold> attempt(RedisClient redis, String key, Duration lease) {
    return super.attempt(redis, key + ":" + ProcessHandle.current().pid(), lease);
  }
}
