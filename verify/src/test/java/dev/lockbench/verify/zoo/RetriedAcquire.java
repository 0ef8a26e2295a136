package dev.lockbench.verify.zoo;

import java.time.Duration;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** A retried acquire counts twice. */
interface RetriedAcquire {
  /** Sends its script again when no reply comes, though Redis may well have run it. */
  abstract class Retrying extends SoundLock {
    boolean takeWith(Lua script, String key, String owner, Duration lease) {
      try {
        return script.run(redis, key, owner, lease.toMillis()) == 1;
      } catch (JedisConnectionException noReply) {
        return script.run(redis, key, owner, lease.toMillis()) == 1;
      }
    }
  }

  /** Takes the second script for a re-entry, so one release leaves the count at one. */
  final class Faulty extends Retrying {
    private static final Lua ENTER = Lua.named("count-up");
    private static final Lua LEAVE = Lua.named("count-down");

    @Override
    boolean take(String key, String owner, Duration lease) {
      return takeWith(ENTER, key, owner, lease);
    }

    @Override
    void free(String key, String owner) {
      LEAVE.run(redis, key, owner);
    }
  }

  /** Running its script twice is the same as running it once. */
  final class Twin extends Retrying {
    private static final Lua TAKE = Lua.named("take-or-keep");

    @Override
    boolean take(String key, String owner, Duration lease) {
      return takeWith(TAKE, key, owner, lease);
    }
  }
}
