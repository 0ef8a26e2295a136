package dev.lockbench.verify.zoo;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;

/** What a client keeps beside Redis goes wrong after an exception, or with a second key. */
interface LocalState {
  /** Counts as re-entry whatever the thread has not been seen to release. */
  final class StaleReentry extends SoundLock {
    private final Set<String> held = ConcurrentHashMap.newKeySet();

    @Override
    boolean take(String key, String owner, Duration lease) {
      String mark = key + Thread.currentThread().getName();
      return held.contains(mark) || (super.take(key, owner, lease) && held.add(mark));
    }

    @Override
    void free(String key, String owner) {
      super.free(key, owner);
      held.remove(key + Thread.currentThread().getName());
    }
  }

  /** Counts as re-entry any key that a thread takes while it holds another. */
  final class ReentryIgnoresTheKey extends SoundLock {
    private final Set<String> busy = ConcurrentHashMap.newKeySet();

    @Override
    boolean take(String key, String owner, Duration lease) {
      String thread = Thread.currentThread().getName();
      return busy.contains(thread) || (super.take(key, owner, lease) && busy.add(thread));
    }

    @Override
    void free(String key, String owner) {
      busy.remove(Thread.currentThread().getName());
      super.free(key, owner);
    }
  }

  /** A lock in front of Redis stays with a thread whose call threw, and shuts out all others. */
  final class LocalLockLeaks extends SoundLock {
    private final Map<String, ReentrantLock> local = new ConcurrentHashMap<>();

    @Override
    @SuppressWarnings("LockNotBeforeTry") // That is the bug.
    boolean take(String key, String owner, Duration lease) {
      ReentrantLock lock = local.computeIfAbsent(key, absent -> new ReentrantLock());
      if (!lock.tryLock()) {
        return false;
      }
      boolean taken = super.take(key, owner, lease);
      lock.unlock();
      return taken;
    }
  }

  /** Each exception costs the pool a connection, until none is left. */
  final class PoolDrains extends SoundLock {
    private final Semaphore connections = new Semaphore(8);

    @Override
    boolean take(String key, String owner, Duration lease) {
      if (!connections.tryAcquire()) {
        throw new IllegalStateException("pool exhausted");
      }
      boolean taken = super.take(key, owner, lease);
      connections.release();
      return taken;
    }
  }

  /** Spares Redis by not asking again until a key that refused it would have expired. */
  final class Twin extends SoundLock {
    private final Map<String, Long> takenUntil = new ConcurrentHashMap<>();

    @Override
    boolean take(String key, String owner, Duration lease) {
      long now = System.nanoTime();
      if (takenUntil.getOrDefault(key, now) - now > 0) {
        return false;
      }
      boolean taken = super.take(key, owner, lease);
      if (!taken) {
        takenUntil.put(
            key, now + Duration.ofMillis(Math.min(redis.pttl(key), lease.toMillis())).toNanos());
      }
      return taken;
    }
  }
}
