package dev.lockbench.verify.zoo;

import java.time.Duration;

/** Acquire and expiry are two commands. */
interface TwoStepAcquire {
  /** A client that dies between the two leaves a key that never expires. */
  final class Faulty extends SoundLock {
    @Override
    boolean take(String key, String owner, Duration lease) {
      if (redis.setnx(key, owner) == 0) {
        return false;
      }
      redis.pexpire(key, lease.toMillis());
      return true;
    }
  }

  /** The same two commands are safe in a script, which Redis runs whole. */
  final class Twin extends SoundLock {
    private static final Lua TAKE = Lua.named("setnx-then-expire");

    @Override
    boolean take(String key, String owner, Duration lease) {
      return TAKE.run(redis, key, owner, lease.toMillis()) == 1;
    }
  }
}
