package dev.lockbench.verify.zoo;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Renewal outlives the hold, so the lock stays taken for as long as the process lives. */
interface RenewalOutlivesHold {
  /** Stops renewing only once the delete has succeeded. */
  final class AfterFailedRelease extends RenewingLock {
    @Override
    void end(Renewed hold) {
      free(hold.key, hold.owner);
      hold.renewal.cancel(false);
    }
  }

  /**
   * Acquires in the background. An interrupted caller leaves, and the acquire goes on without it.
   */
  final class AfterInterrupt extends RenewingLock {
    @Override
    Optional<Hold> attempt(String key, String owner, Duration lease) throws Exception {
      return background.submit(() -> super.attempt(key, owner, lease)).get();
    }
  }

  /** The same, where the caller's time-out passes before the reply comes. */
  final class AfterTimeout extends RenewingLock {
    @Override
    Optional<Hold> attempt(String key, String owner, Duration lease) throws Exception {
      return background
          .submit(() -> super.attempt(key, owner, lease))
          .get(Math.min(lease.toMillis() / 3, 500), TimeUnit.MILLISECONDS);
    }
  }

  /** Acquires in the background too, but only a caller that is still there starts the renewal. */
  final class Twin extends RenewingLock {
    @Override
    Optional<Hold> attempt(String key, String owner, Duration lease) throws Exception {
      Renewed hold = new Renewed(key, owner, lease);
      if (!background.submit(() -> take(key, owner, lease)).get()) {
        return Optional.empty();
      }
      startRenewing(hold);
      return Optional.of(hold);
    }
  }
}
