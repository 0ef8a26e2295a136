package dev.lockbench.verify.zoo;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.params.SetParams;

/** A correct lock on a majority of three masters, cut into steps. */
abstract class QuorumLock implements LockStrategy, LockClient {
  private static final int NODE_TIMEOUT_MILLIS = 200;

  List<RedisClient> nodes;

  @Override
  public Traits traits() {
    return Traits.defaults().withQuorum(3).withMinLease(Duration.ofMillis(4 * NODE_TIMEOUT_MILLIS));
  }

  @Override
  public LockClient connect(Endpoints endpoints) {
    nodes = endpoints.nodes().stream().map(QuorumLock::client).toList();
    return this;
  }

  private static RedisClient client(URI node) {
    return RedisClient.builder()
        .hostAndPort(node.getHost(), node.getPort())
        .clientConfig(DefaultJedisClientConfig.builder().timeoutMillis(NODE_TIMEOUT_MILLIS).build())
        .build();
  }

  @Override
  public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception {
    return Polling.within(wait, () -> attempt(key, UUID.randomUUID().toString(), lease));
  }

  private Optional<Hold> attempt(String key, String owner, Duration lease) {
    int answered = 0;
    int granted = 0;
    for (RedisClient node : nodes) {
      try {
        granted +=
            node.set(key, owner, SetParams.setParams().nx().px(lease.toMillis())) == null ? 0 : 1;
        answered++;
      } catch (JedisException e) {
        // The others may still make a majority.
      }
    }
    if (isWon(granted, answered)) {
      return Optional.of(
          () -> {
            if (free(key, owner) <= nodes.size() / 2) {
              throw new JedisException("too few nodes answered the release");
            }
          });
    }
    free(key, owner);
    return Optional.empty();
  }

  /** Any two majorities of all the nodes share one. */
  boolean isWon(int granted, int answered) {
    return granted > nodes.size() / 2;
  }

  /** Asks every node, since one that seemed silent may have granted. Returns how many answered. */
  private int free(String key, String owner) {
    int answered = 0;
    for (RedisClient node : nodes) {
      try {
        Lua.COMPARE_AND_DELETE.run(node, key, owner);
        answered++;
      } catch (JedisException e) {
        // Its key will expire.
      }
    }
    return answered;
  }

  @Override
  public void close() {
    nodes.forEach(RedisClient::close);
  }
}
