package dev.lockbench.impls.shedlock;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.JedisSetup;
import dev.lockbench.impls.clients.Library;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;
import net.javacrumbs.shedlock.core.ClockProvider;
import net.javacrumbs.shedlock.core.LockConfiguration;
import net.javacrumbs.shedlock.core.LockProvider;
import net.javacrumbs.shedlock.provider.redis.jedis4.JedisLockProvider;
import redis.clients.jedis.UnifiedJedis;

/** ShedLock's Jedis provider. It never waits: a scheduled task that finds the lock taken skips. */
public final class ShedLock implements LockStrategy {
  @Override
  public LockClient connect(Endpoints redis) {
    UnifiedJedis jedis = new JedisSetup(new Settings(redis)).open();
    return new Client(new JedisLockProvider(jedis, "default"), jedis);
  }

  private record Client(LockProvider provider, UnifiedJedis jedis) implements LockClient {
    @Override
    public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) {
      var task = new LockConfiguration(ClockProvider.now(), key, lease, Duration.ZERO);
      return provider.lock(task).<Hold>map(lock -> lock::unlock);
    }

    @Override
    public void close() {
      jedis.close();
    }
  }

  @Override
  public Traits traits() {
    return Traits.defaults()
        .withTopologies(Topology.SINGLE, Topology.SENTINEL, Topology.CLUSTER)
        .withoutWaiting()
        .withNote(Library.SHEDLOCK.nameAndVersion() + " on " + Library.JEDIS.nameAndVersion())
        .withNote("In trials: no pool JMX");
  }
}
