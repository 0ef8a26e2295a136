package dev.lockbench.verify.zoo;

/** Release doesn't check the owner. */
interface UncheckedRelease {
  /** A holder that outstayed its lease deletes its successor's key, and lets a third client in. */
  final class Faulty extends SoundLock {
    @Override
    void free(String key, String owner) {
      redis.del(key);
    }
  }

  /** Deletes only its own key, and tells a holder that came too late. */
  final class Twin extends SoundLock {
    @Override
    void free(String key, String owner) {
      if (Lua.COMPARE_AND_DELETE.run(redis, key, owner) == 0) {
        throw new IllegalMonitorStateException("the lease had ended");
      }
    }
  }
}
