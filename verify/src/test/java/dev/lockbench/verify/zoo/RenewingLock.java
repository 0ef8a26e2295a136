package dev.lockbench.verify.zoo;

import dev.lockbench.api.Hold;
import dev.lockbench.api.Traits;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import redis.clients.jedis.exceptions.JedisException;

/** A correct lock that renews its lease four times in each, cut into steps. */
abstract class RenewingLock extends SoundLock {
  private static final Lua EXTEND = Lua.named("extend");

  final ScheduledExecutorService background = Executors.newScheduledThreadPool(2);

  /** A hold that knows until when its last successful renewal lets it rely on the lock. */
  final class Renewed implements Hold {
    final String key;
    final String owner;
    final Duration lease;
    volatile long renewedAt = System.nanoTime();
    volatile Future<?> renewal;

    Renewed(String key, String owner, Duration lease) {
      this.key = key;
      this.owner = owner;
      this.lease = lease;
    }

    @Override
    public Optional<Duration> remaining() {
      Duration left = lease.minusNanos(System.nanoTime() - renewedAt);
      return Optional.of(left.isNegative() ? Duration.ZERO : left);
    }

    @Override
    public void release() {
      end(this);
    }
  }

  @Override
  public Traits traits() {
    return Traits.defaults().withRenewal();
  }

  @Override
  Optional<Hold> attempt(String key, String owner, Duration lease) throws Exception {
    Renewed hold = new Renewed(key, owner, lease);
    if (!take(key, owner, lease)) {
      return Optional.empty();
    }
    startRenewing(hold);
    return Optional.of(hold);
  }

  void startRenewing(Renewed hold) {
    long period = hold.lease.toNanos() / 4;
    hold.renewal =
        background.scheduleAtFixedRate(
            () -> renewOrTryLater(hold), period, period, TimeUnit.NANOSECONDS);
  }

  void renewOrTryLater(Renewed hold) {
    try {
      renew(hold);
    } catch (JedisException e) {
      // The lease outlasts the next two tries.
    }
  }

  void renew(Renewed hold) {
    long asked = System.nanoTime();
    if (extend(hold)) {
      hold.renewedAt = asked;
    } else {
      hold.renewal.cancel(false);
    }
  }

  /** Only a key that is still this owner's gets a new lease. */
  boolean extend(Renewed hold) {
    return EXTEND.run(redis, hold.key, hold.owner, hold.lease.toMillis()) == 1;
  }

  /** Stops renewing first, so that the lease runs out if the delete fails. */
  void end(Renewed hold) {
    hold.renewal.cancel(false);
    free(hold.key, hold.owner);
  }

  @Override
  public void close() {
    background.shutdownNow();
    super.close();
  }
}
