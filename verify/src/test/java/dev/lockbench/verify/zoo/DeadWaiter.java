package dev.lockbench.verify.zoo;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;

/** A dead waiter blocks the queue. */
interface DeadWaiter {
  /** A fair lock: only the first in the queue may take it, and who gives up leaves the queue. */
  abstract class Queueing extends SoundLock {
    private static final Lua TAKE_IN_TURN = Lua.named("take-in-turn");

    /** For how long after its last try a waiter keeps its place. */
    abstract Duration placeKept(Duration lease);

    @Override
    public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception {
      String owner = newOwner();
      Optional<Hold> hold = Optional.empty();
      try {
        hold = Polling.within(wait, () -> attempt(key, owner, lease));
        return hold;
      } finally {
        if (hold.isEmpty()) {
          redis.lrem(key + ":queue", 0, owner);
        }
      }
    }

    @Override
    boolean take(String key, String owner, Duration lease) {
      return TAKE_IN_TURN.run(redis, key, owner, lease.toMillis(), placeKept(lease).toMillis())
          == 1;
    }
  }

  /** Everyone waits for a dead waiter's turn to pass. */
  final class Faulty extends Queueing {
    @Override
    Duration placeKept(Duration lease) {
      return Duration.ofMinutes(5);
    }
  }

  /** A waiter that has stopped asking soon loses its place. */
  final class Twin extends Queueing {
    @Override
    Duration placeKept(Duration lease) {
      return lease.dividedBy(2);
    }
  }
}
