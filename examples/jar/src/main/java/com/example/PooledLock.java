package com.example;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import redis.clients.jedis.JedisPooled;
import redis.clients.jedis.params.SetParams;

/** A lock on JedisPooled, which Jedis 5 has and the Jedis inside lockbench no longer does. */
public final class PooledLock implements LockStrategy {
  private static final String RELEASE =
      "if redis.call('GET', KEYS[1]) == ARGV[1] then return redis.call('DEL', KEYS[1]) end";

  @Override
  public Traits traits() {
    return Traits.defaults().withoutWaiting();
  }

  @Override
  public LockClient connect(Endpoints endpoints) {
    JedisPooled redis = new JedisPooled(endpoints.uri());
    return new LockClient() {
      @Override
      public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) {
        String owner = UUID.randomUUID().toString();
        String reply = redis.set(key, owner, SetParams.setParams().nx().px(lease.toMillis()));
        return reply == null
            ? Optional.empty()
            : Optional.of(() -> redis.eval(RELEASE, List.of(key), List.of(owner)));
      }

      @Override
      public void close() {
        redis.close();
      }
    };
  }
}
