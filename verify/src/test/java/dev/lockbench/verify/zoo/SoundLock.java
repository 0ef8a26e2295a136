package dev.lockbench.verify.zoo;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.params.SetParams;

/**
 * A correct lease lock, cut into steps. The loader makes a new strategy object for each client, so
 * one object is both.
 */
abstract class SoundLock implements LockStrategy, LockClient {
  RedisClient redis;

  @Override
  public LockClient connect(Endpoints endpoints) {
    redis =
        RedisClient.builder()
            .hostAndPort(endpoints.host(), endpoints.port())
            .clientConfig(DefaultJedisClientConfig.builder().timeoutMillis(timeoutMillis()).build())
            .build();
    return this;
  }

  int timeoutMillis() {
    return 1000;
  }

  @Override
  public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception {
    String owner = newOwner();
    return Polling.within(wait, () -> attempt(key, owner, lease));
  }

  Optional<Hold> attempt(String key, String owner, Duration lease) throws Exception {
    return take(key, owner, lease) ? Optional.of(() -> free(key, owner)) : Optional.empty();
  }

  /** Differs for every hold. */
  String newOwner() {
    return UUID.randomUUID().toString();
  }

  /** Sets the key and its expiry in one step, unless the key exists. */
  boolean take(String key, String owner, Duration lease) {
    return redis.set(key, owner, SetParams.setParams().nx().px(lease.toMillis())) != null;
  }

  /** Deletes the key in one step, and only if it is still this owner's. */
  void free(String key, String owner) {
    Lua.COMPARE_AND_DELETE.run(redis, key, owner);
  }

  @Override
  public void close() {
    redis.close();
  }
}
