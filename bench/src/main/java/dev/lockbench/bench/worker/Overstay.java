package dev.lockbench.bench.worker;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Holds a key for each of the given times and, just before releasing it, lets a rival try. Then a
 * few holders take a key that they never release, for {@link Reclaim}.
 *
 * @param pairs how many holders to connect, each with a rival
 * @param threads of each pair
 */
public record Overstay(
    Address holders,
    Address rivals,
    int pairs,
    int threads,
    Duration lease,
    List<Duration> holds,
    String keyPrefix)
    implements Request<Overstay.Answer> {
  private static final int CRASHES = 3;
  private static final int ATTEMPTS = 5;

  /** For each hold, whether the rival got the lock. */
  public record Answer(List<Boolean> lost) implements Serializable {}

  /** A key whose holder is about to crash. */
  record Abandoned(String key, long granted, LockClient rival) {}

  private record Pair(LockClient holder, LockClient rival) {}

  @Override
  public Answer execute(Worker worker) throws Exception {
    List<Pair> lanes = new ArrayList<>();
    for (int i = 0; i < pairs; i++) {
      Pair pair = new Pair(connect(worker, holders), connect(worker, rivals));
      IntStream.range(0, threads).forEach(thread -> lanes.add(pair));
    }
    Boolean[] lost = new Boolean[holds.size()];
    AtomicInteger left = new AtomicInteger(holds.size());
    Together.map(
        lanes,
        pair -> {
          for (int hold = left.decrementAndGet(); hold >= 0; hold = left.decrementAndGet()) {
            Duration time = holds.get(hold);
            lost[hold] = withRetries(keyPrefix + hold, key -> isReallyLost(pair, key, time));
          }
          return pair;
        });
    for (int i = 0; i < CRASHES; i++) {
      Pair pair = lanes.get(i);
      worker.abandoned.add(withRetries(keyPrefix + "crash-" + i, key -> abandon(pair, key)));
    }
    return new Answer(List.of(lost));
  }

  /**
   * A call that timed out on a busy machine says nothing about the lease, so a new key is tried.
   */
  private static <R> R withRetries(String key, Together.Job<String, R> job) throws Exception {
    for (int attempt = 1; ; attempt++) {
      try {
        return job.apply(key + "-" + attempt);
      } catch (Exception e) {
        if (attempt == ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  private LockClient connect(Worker worker, Address address) throws Exception {
    return withRetries("", key -> worker.connect(address, lease));
  }

  private Abandoned abandon(Pair pair, String key) throws Exception {
    take(pair.holder(), key);
    return new Abandoned(key, System.nanoTime(), pair.rival());
  }

  /** A loss inside the lease counts only if it repeats, since this JVM may have been stalled. */
  private boolean isReallyLost(Pair pair, String key, Duration time) throws Exception {
    return isLost(pair, key + "a", time)
        && (time.compareTo(lease) >= 0 || isLost(pair, key + "b", time));
  }

  private boolean isLost(Pair pair, String key, Duration time) throws Exception {
    Hold hold = take(pair.holder(), key);
    Sleep.until(System.nanoTime() + time.toNanos());
    Optional<Hold> stolen = pair.rival().tryAcquire(key, lease, Duration.ZERO);
    stolen.ifPresent(Overstay::giveUp);
    giveUp(hold);
    return stolen.isPresent();
  }

  /** May wait, since a lock that takes longer than a very short lease says no and tries again. */
  private Hold take(LockClient holder, String key) throws Exception {
    return holder
        .tryAcquire(key, lease, Duration.ofSeconds(2))
        .orElseThrow(() -> new IllegalStateException("a free lock was refused"));
  }

  static void giveUp(Hold hold) {
    try {
      hold.release();
    } catch (Exception expired) {
      // Many locks throw when the lease has run out, as it is meant to here.
    }
  }
}
