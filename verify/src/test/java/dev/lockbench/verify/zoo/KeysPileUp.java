package dev.lockbench.verify.zoo;

import java.time.Duration;
import redis.clients.jedis.params.SetParams;

/** Keys pile up. Both locks note beside each key who asked for it last. */
interface KeysPileUp {
  /** Every name that was ever locked stays in memory. */
  final class Faulty extends SoundLock {
    @Override
    boolean take(String key, String owner, Duration lease) {
      redis.set(key + ":last-asked", owner);
      return super.take(key, owner, lease);
    }
  }

  /** The note expires with the lease. */
  final class Twin extends SoundLock {
    @Override
    boolean take(String key, String owner, Duration lease) {
      redis.set(key + ":last-asked", owner, SetParams.setParams().px(lease.toMillis()));
      return super.take(key, owner, lease);
    }
  }
}
