package dev.lockbench.verify.zoo;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;

/** The stated validity ignores the time spent acquiring. */
interface OverstatedValidity {
  /** A hold that says how much of a lease that began at {@code start} is left. */
  record Timed(Hold hold, long start, Duration lease) implements Hold {
    @Override
    public Optional<Duration> remaining() {
      Duration left = lease.minusNanos(System.nanoTime() - start);
      return Optional.of(left.isNegative() ? Duration.ZERO : left);
    }

    @Override
    public void release() throws Exception {
      hold.release();
    }
  }

  /** Counts from the reply, though the lease has been running since Redis got the request. */
  final class Faulty extends SoundLock {
    @Override
    Optional<Hold> attempt(String key, String owner, Duration lease) throws Exception {
      return super.attempt(key, owner, lease)
          .map(hold -> new Timed(hold, System.nanoTime(), lease));
    }
  }

  /** Counts from before the request. */
  final class Twin extends SoundLock {
    @Override
    Optional<Hold> attempt(String key, String owner, Duration lease) throws Exception {
      long asked = System.nanoTime();
      return super.attempt(key, owner, lease).map(hold -> new Timed(hold, asked, lease));
    }
  }
}
