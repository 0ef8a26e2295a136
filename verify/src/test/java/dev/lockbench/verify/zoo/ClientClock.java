package dev.lockbench.verify.zoo;

import java.time.Duration;

/** The client's clock decides expiry. Both locks keep a deadline in the key. */
interface ClientClock {
  Lua TAKE = Lua.named("take-after-deadline");
  Lua FREE = Lua.named("free-if-owner-field");

  /** A client whose clock is ahead finds every deadline passed. */
  final class Faulty extends SoundLock {
    @Override
    boolean take(String key, String owner, Duration lease) {
      return TAKE.run(redis, key, owner, lease.toMillis(), System.currentTimeMillis()) == 1;
    }

    @Override
    void free(String key, String owner) {
      FREE.run(redis, key, owner);
    }
  }

  /** Leaves the time out, so that the script asks Redis: one clock for all. */
  final class Twin extends SoundLock {
    @Override
    boolean take(String key, String owner, Duration lease) {
      return TAKE.run(redis, key, owner, lease.toMillis()) == 1;
    }

    @Override
    void free(String key, String owner) {
      FREE.run(redis, key, owner);
    }
  }
}
