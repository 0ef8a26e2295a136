package dev.lockbench.verify.zoo;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Renewal stops after one failure. */
interface RenewalStops {
  /** A scheduled task that throws is never run again. */
  final class OnFirstError extends RenewingLock {
    @Override
    void renewOrTryLater(Renewed hold) {
      renew(hold);
    }
  }

  /**
   * Remembers which keys it renews, and forgets one only on a clean release. Once an outage has
   * cost it a lock, it believes for ever that this key is taken care of.
   */
  final class AfterAnOutage extends RenewingLock {
    private final Set<String> renewing = ConcurrentHashMap.newKeySet();

    @Override
    void startRenewing(Renewed hold) {
      if (renewing.add(hold.key)) {
        super.startRenewing(hold);
      }
    }

    @Override
    void end(Renewed hold) {
      if (hold.renewal != null) {
        hold.renewal.cancel(false);
      }
      if (Lua.COMPARE_AND_DELETE.run(redis, hold.key, hold.owner) == 1) {
        renewing.remove(hold.key);
      }
    }
  }

  /** Catches a failed renewal, and gives each hold a task of its own. */
  final class Twin extends RenewingLock {}
}
