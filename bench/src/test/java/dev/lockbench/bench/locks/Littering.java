package dev.lockbench.bench.locks;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;
import redis.clients.jedis.RedisClient;

/** Keeps a counter beside each lock, for ever. */
public final class Littering extends Sound {
  @Override
  Optional<Hold> attempt(RedisClient redis, String key, Duration lease) {
    redis.incr("count:{" + key + "}");
    return super.attempt(redis, key, lease);
  }
}
