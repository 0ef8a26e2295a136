package dev.lockbench.impls.spring;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.LettuceSetup;
import dev.lockbench.impls.clients.Library;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.integration.redis.util.RedisLockRegistry;
import org.springframework.integration.redis.util.RedisLockRegistry.RedisLockType;
import org.springframework.integration.support.locks.DistributedLock;

/** One registry for each client, over Lettuce as in Spring Boot. */
abstract class RegistryStrategy implements LockStrategy {
  private final RedisLockType type;

  RegistryStrategy(RedisLockType type) {
    this.type = type;
  }

  @Override
  public final LockClient connect(Endpoints redis) {
    var settings = new Settings(redis);
    var lettuce = new LettuceSetup(settings);
    LettuceConnectionFactory connections = ConnectionFactories.create(settings, lettuce);
    var registry = new RedisLockRegistry(connections, "spring", redis.lease());
    registry.setRedisLockType(type);
    var client = new Client(registry, connections, lettuce);
    try {
      connections.start();
      return client;
    } catch (RuntimeException e) {
      client.close();
      throw e;
    }
  }

  private record Client(
      RedisLockRegistry registry, LettuceConnectionFactory connections, LettuceSetup lettuce)
      implements LockClient {
    @Override
    public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait)
        throws InterruptedException {
      DistributedLock lock = registry.obtain(key);
      return lock.tryLock(wait, lease) ? Optional.of(lock::unlock) : Optional.empty();
    }

    @Override
    public void close() {
      try (lettuce) {
        try {
          registry.destroy();
        } finally {
          connections.destroy();
        }
      }
    }
  }

  @Override
  public Traits traits() {
    return Traits.defaults()
        .withTopologies(Topology.SINGLE, Topology.SENTINEL, Topology.CLUSTER)
        .withNote(
            Library.SPRING_INTEGRATION.nameAndVersion() + " on " + Library.LETTUCE.nameAndVersion())
        .withNote("The registry's expiry is the lease, not 60 s, and it connects at start")
        .withNote("The command timeout is 2 s, not 60 s")
        .withNote("In trials: one Lettuce I/O thread");
  }
}
