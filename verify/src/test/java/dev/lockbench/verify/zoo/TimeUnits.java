package dev.lockbench.verify.zoo;

import dev.lockbench.api.Traits;
import java.time.Duration;
import redis.clients.jedis.params.SetParams;

/** Time units are mixed up, or a lease is rounded down. */
interface TimeUnits {
  /** Uses EX, which counts in whole seconds. */
  abstract class InSeconds extends SoundLock {
    abstract long seconds(Duration lease);

    @Override
    boolean take(String key, String owner, Duration lease) {
      return redis.set(key, owner, SetParams.setParams().nx().ex(seconds(lease))) != null;
    }
  }

  /** A lease of 1.5 s ends after 1 s. */
  final class RoundedDown extends InSeconds {
    @Override
    long seconds(Duration lease) {
      return Math.max(1, lease.toSeconds());
    }
  }

  /** A dead holder's lease lasts a thousand times too long. */
  final class MillisAsSeconds extends InSeconds {
    @Override
    long seconds(Duration lease) {
      return lease.toMillis();
    }
  }

  /** A lease lasts a thousandth of what was asked for. */
  final class SecondsAsMillis extends SoundLock {
    @Override
    boolean take(String key, String owner, Duration lease) {
      return super.take(key, owner, Duration.ofMillis(Math.max(1, lease.toSeconds())));
    }
  }

  /** Rounds up, and says that its leases are whole seconds. */
  final class Twin extends InSeconds {
    @Override
    long seconds(Duration lease) {
      return lease.plusMillis(999).toSeconds();
    }

    @Override
    public Traits traits() {
      return Traits.defaults().withLeaseGranularity(Duration.ofSeconds(1));
    }
  }
}
