package dev.lockbench.verify.zoo;

import java.time.Duration;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.exceptions.JedisException;

/** An error is read as success. */
interface ErrorAsSuccess {
  /** Only nil counts as "taken", so an error reply such as BUSY counts as a grant. */
  final class OnErrorReply extends SoundLock {
    @Override
    boolean take(String key, String owner, Duration lease) {
      try {
        return super.take(key, owner, lease);
      } catch (JedisDataException reply) {
        return true;
      }
    }
  }

  /** Carries on without the lock when Redis cannot be reached. */
  final class OnCutConnection extends SoundLock {
    @Override
    boolean take(String key, String owner, Duration lease) {
      try {
        return super.take(key, owner, lease);
      } catch (JedisConnectionException cut) {
        return true;
      }
    }
  }

  /** In doubt it says no, which at worst leaves a key that nobody holds until its lease ends. */
  final class Twin extends SoundLock {
    @Override
    boolean take(String key, String owner, Duration lease) {
      try {
        return super.take(key, owner, lease);
      } catch (JedisException unknown) {
        return false;
      }
    }
  }
}
