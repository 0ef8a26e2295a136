package dev.lockbench.impls.redisson;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.redisson.Redisson;
import org.redisson.RedissonRedLock;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

/** {@code RedissonRedLock} over five clients, one for each master. */
public final class RedLock implements LockStrategy {
  @Override
  public LockClient connect(Endpoints redis) {
    var client = new Client(new ArrayList<>());
    try {
      for (URI node : redis.nodes()) {
        client.nodes().add(Redisson.create(RedissonSetup.config(new Settings(redis).alone(node))));
      }
      return client;
    } catch (RuntimeException e) {
      client.close();
      throw e;
    }
  }

  private record Client(List<RedissonClient> nodes) implements LockClient {
    @Override
    @SuppressWarnings("deprecation") // Deprecated, but still shipped and in use.
    public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait)
        throws InterruptedException {
      RLock[] members = nodes.stream().map(node -> node.getLock(key)).toArray(RLock[]::new);
      return RedissonStrategy.tryLock(new RedissonRedLock(members), lease, wait);
    }

    @Override
    public void close() {
      nodes.forEach(RedissonClient::shutdown);
    }
  }

  @Override
  public Traits traits() {
    return RedissonSetup.traits().withQuorum(5);
  }
}
