package dev.lockbench.verify.zoo;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import java.time.Duration;
import java.util.Optional;

/** A wake-up is lost, and a waiter sleeps beside a free lock. */
interface LostWakeUp {
  /** Release publishes; a waiter subscribes, and tries again when it hears or has slept enough. */
  abstract class Listening extends SoundLock {
    private static final Lua FREE_AND_PUBLISH = Lua.named("free-and-publish");
    private Endpoints endpoints;

    abstract boolean triesAgainOnceSubscribed();

    abstract Duration longestSleep(Duration waitLeft);

    @Override
    public LockClient connect(Endpoints endpoints) {
      this.endpoints = endpoints;
      return super.connect(endpoints);
    }

    @Override
    public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception {
      long start = System.nanoTime();
      String owner = newOwner();
      Optional<Hold> hold = attempt(key, owner, lease);
      if (hold.isPresent() || wait.isZero()) {
        return hold;
      }
      try (Subscription released = new Subscription(endpoints)) {
        released.listenTo(key);
        hold = triesAgainOnceSubscribed() ? attempt(key, owner, lease) : hold;
        while (hold.isEmpty() && System.nanoTime() - start < wait.toNanos()) {
          released.awaitMessage(longestSleep(wait.minusNanos(System.nanoTime() - start)));
          hold = attempt(key, owner, lease);
        }
        return hold;
      }
    }

    @Override
    void free(String key, String owner) {
      FREE_AND_PUBLISH.run(redis, key, owner);
    }
  }

  /** Relies on the message, though pub/sub delivers at most once. */
  class TrustsTheMessage extends Listening {
    @Override
    boolean triesAgainOnceSubscribed() {
      return true;
    }

    @Override
    Duration longestSleep(Duration waitLeft) {
      return waitLeft;
    }
  }

  /** Also misses a release that comes between its first try and its subscription. */
  final class ListensTooLate extends TrustsTheMessage {
    @Override
    boolean triesAgainOnceSubscribed() {
      return false;
    }
  }

  /** Takes a message as a hint that saves time, and looks for itself every so often. */
  final class Twin extends TrustsTheMessage {
    @Override
    Duration longestSleep(Duration waitLeft) {
      return Duration.ofMillis(50);
    }
  }
}
