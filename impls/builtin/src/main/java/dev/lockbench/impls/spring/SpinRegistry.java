package dev.lockbench.impls.spring;

import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import org.springframework.integration.redis.util.RedisLockRegistry.RedisLockType;

/** The registry's default mode, in which a waiter polls every 100 ms. */
public final class SpinRegistry extends RegistryStrategy {
  public SpinRegistry() {
    super(RedisLockType.SPIN_LOCK);
  }

  /** Also a fixed master and replicas, where Spring Data offers no pub/sub. */
  @Override
  public Traits traits() {
    return super.traits()
        .withTopologies(Topology.SINGLE, Topology.REPLICATED, Topology.SENTINEL, Topology.CLUSTER);
  }
}
