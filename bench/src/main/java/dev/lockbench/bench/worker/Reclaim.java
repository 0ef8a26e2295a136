package dev.lockbench.bench.worker;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;

/**
 * Waits for the keys that {@link Overstay} abandoned. Answers with the nanoseconds for which each
 * was blocked, in rising order, and {@link #NEVER} for one that was not had.
 */
public record Reclaim(Duration lease, Duration maxWait) implements Request<long[]> {
  public static final long NEVER = Long.MAX_VALUE;

  @Override
  public long[] execute(Worker worker) throws Exception {
    return Together.map(worker.abandoned, this::blocked).stream()
        .mapToLong(nanos -> nanos)
        .sorted()
        .toArray();
  }

  private long blocked(Overstay.Abandoned key) throws Exception {
    Optional<Hold> hold = key.rival().tryAcquire(key.key(), lease, maxWait);
    long blocked = System.nanoTime() - key.granted();
    hold.ifPresent(Overstay::giveUp);
    return hold.isPresent() ? blocked : NEVER;
  }
}
