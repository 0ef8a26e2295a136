package dev.lockbench.impls.spring;

import org.springframework.integration.redis.util.RedisLockRegistry.RedisLockType;

/** The mode in which a release wakes the waiters with a message. */
public final class PubSubRegistry extends RegistryStrategy {
  public PubSubRegistry() {
    super(RedisLockType.PUB_SUB_LOCK);
  }
}
