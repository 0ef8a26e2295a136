package dev.lockbench.verify.zoo;

/** Renewal takes a lapsed lock again. */
interface RenewalRetakes {
  /** Tells its holder that all is well, though another may have held the lock in between. */
  final class Faulty extends RenewingLock {
    private static final Lua TAKE_OR_KEEP = Lua.named("take-or-keep");

    @Override
    boolean extend(Renewed hold) {
      return TAKE_OR_KEEP.run(redis, hold.key, hold.owner, hold.lease.toMillis()) == 1;
    }
  }

  /** A lock that has lapsed stays lost. */
  final class Twin extends RenewingLock {}
}
