package dev.lockbench.bench.worker;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.bench.workload.Workload;
import java.time.Duration;
import java.util.Optional;
import java.util.function.IntSupplier;

/** One thread's place in a workload. Its {@link #cycle} is the operation that is measured. */
final class Contender {
  private static final long FIXED_DRIFT = Duration.ofMillis(2).toNanos();

  private final LockClient client;
  private final Workload workload;
  private final String[] keys;
  private final IntSupplier nextKey;
  private final Board board;
  private long ticket;
  private long holdNanos;
  private Tally tally = new Tally();

  /** {@code index} counts the threads of all processes, so that no two holds share a ticket. */
  Contender(int index, LockClient client, Workload workload, String[] keys, Board board) {
    this.client = client;
    this.workload = workload;
    this.keys = keys;
    this.nextKey = KeyChoice.of(workload, index);
    this.board = board;
    this.ticket = index;
  }

  /** Starts a new tally. */
  void begin(Duration hold) {
    holdNanos = hold.toNanos();
    tally = new Tally();
  }

  Tally tally() {
    return tally;
  }

  /**
   * Acquires, holds and releases once.
   *
   * @param since when the acquire counts as begun; not in the future
   * @param sliceEnd an operation that ends later adds nothing to the throughput
   * @return when it ended
   */
  long cycle(long since, long sliceEnd) {
    int key = nextKey.getAsInt();
    Hold hold = null;
    try {
      hold = client.tryAcquire(keys[key], workload.lease(), workload.maxWait()).orElse(null);
      tally.timeouts += hold == null ? 1 : 0;
    } catch (Exception e) {
      tally.error(e);
    }
    long answered = System.nanoTime();
    long ended = answered;
    if (hold != null) {
      ended = holdAndRelease(hold, key, since, answered);
      tally.granted++;
      tally.finishedInTime += ended - sliceEnd <= 0 ? 1 : 0;
    }
    tally.acquire.recordValue(answered - since);
    return ended;
  }

  /** Leaves the bookkeeping until after the release, so that it keeps nobody waiting. */
  private long holdAndRelease(Hold hold, int key, long since, long granted) {
    ticket += Workload.MAX_THREADS;
    long inside = board.enter(key, ticket);
    long freed = board.releasedAt(key);
    if (inside != 0 && isPromised(hold, since)) {
      tally.intrudedOn(inside);
    }
    long done = holdNanos == 0 ? granted : Sleep.until(granted + holdNanos);
    if (!board.leave(key, ticket, done) && isPromised(hold, since)) {
      tally.displaced(ticket);
    }
    try {
      hold.release();
    } catch (Exception e) {
      tally.error(e);
    }
    long released = System.nanoTime();
    tally.release.recordValue(released - done);
    if (freed != 0 && freed - since > 0 && granted - freed >= 0) {
      tally.handOff.recordValue(granted - freed);
    }
    tally.overruns += done - granted > workload.lease().toNanos() ? 1 : 0;
    return released;
  }

  /**
   * Whether the lock's promise has lasted until now. Asked only on meeting another holder, since
   * {@link Hold#remaining()} may cost a round trip.
   */
  private boolean isPromised(Hold hold, long since) {
    long elapsed = System.nanoTime() - since;
    try {
      Optional<Duration> stated = hold.remaining();
      return stated.isPresent()
          ? lessDrift(stated.get()) > 0
          : lessDrift(workload.lease()) > elapsed;
    } catch (Exception e) {
      tally.error(e);
      return false;
    }
  }

  private static long lessDrift(Duration time) {
    return time.toNanos() - time.toNanos() / 100 - FIXED_DRIFT;
  }
}
