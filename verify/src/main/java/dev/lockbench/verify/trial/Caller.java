package dev.lockbench.verify.trial;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.linearizability.lease.LeaseCall;
import dev.lockbench.linearizability.lease.LeaseCall.Kind;
import dev.lockbench.linearizability.lease.LeaseCall.Outcome;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Call;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Makes one thread's calls on the lock as an application would, and records them. */
final class Caller {
  private record Held(Hold hold, String key, OptionalLong token, OptionalLong read) {}

  private final String name;
  private final Contender contender;
  private final LockClient client;
  private final Scene scene;
  private volatile @Nullable Held held;
  private volatile @Nullable Call last;
  private @Nullable Thread calling;
  private boolean interruptNextCall;

  Caller(String name, Contender contender, LockClient client, Scene scene) {
    this.name = name;
    this.contender = contender;
    this.client = client;
    this.scene = scene;
  }

  boolean holds() {
    return held != null;
  }

  /** The latest acquire or release that returned. */
  Optional<Call> last() {
    return Optional.ofNullable(last);
  }

  /** Never re-enters: a caller that holds the lock does nothing. */
  void acquire(int step, Duration wait) {
    if (held == null) {
      held = acquire(scene.key, step, wait);
    }
  }

  /** Writes the counter, as the end of the critical section, and releases. */
  void finish(int step) {
    contender.awaitResumed();
    Held hold = held;
    if (hold != null && hold.read().isPresent() && !contender.hasCrashed()) {
      scene.counter.write(name, step, hold.read().getAsLong() + 1, hold.token());
    }
    release(step);
  }

  void release(int step) {
    Held hold = held;
    if (hold != null) {
      release(hold, step);
      held = null;
    }
  }

  /** Locks and releases a key other than the trial's. Returns whether it was granted. */
  boolean visit(String key, int step, Runnable meanwhile) {
    Held hold = acquire(key, step, Duration.ZERO);
    if (hold != null) {
      meanwhile.run();
      release(hold, step);
    }
    return hold != null;
  }

  void watchHold() {
    Held hold = held;
    if (hold != null) {
      contender.awaitResumed();
      askRemaining(hold.hold(), hold.key(), scene.step()).forEach(scene.journal::add);
    }
  }

  /** Interrupts the call under way, or else the next one as it begins, and logs the fault then. */
  synchronized void interruptThisOrNextCall() {
    interruptNextCall = calling == null;
    if (!interruptNextCall) {
      scene.faults.begin(Fault.INTERRUPT, name, List.of(), "").end();
      interrupt();
    }
  }

  synchronized void interrupt() {
    if (calling != null) {
      calling.interrupt();
    }
  }

  private @Nullable Held acquire(String key, int step, Duration wait) {
    contender.awaitResumed();
    Duration lease = scene.leaseOf(contender.name);
    Journal.Entry entry = scene.journal.begin(name, step, key, Kind.ACQUIRE, lease, wait);
    try {
      Optional<Hold> granted = interruptibly(() -> client.tryAcquire(key, lease, wait));
      long end = System.nanoTime();
      if (granted.isEmpty()) {
        end(entry, entry.ended(end, Outcome.FAIL, OptionalLong.empty(), ""), List.of());
        return null;
      }
      OptionalLong token = granted.get().token();
      // A hold that states its time promises no more than that, so the two are recorded as one.
      end(entry, entry.ended(end, Outcome.OK, token, ""), askRemaining(granted.get(), key, step));
      boolean guards = key.equals(scene.key) && !contender.hasCrashed();
      return new Held(
          granted.get(),
          key,
          token,
          guards ? scene.counter.read(name, step, token) : OptionalLong.empty());
    } catch (Throwable thrown) {
      fail(entry, thrown);
      return null;
    }
  }

  private void release(Held hold, int step) {
    contender.awaitResumed();
    askRemaining(hold.hold(), hold.key(), step).forEach(scene.journal::add);
    Journal.Entry entry =
        scene.journal.begin(name, step, hold.key(), Kind.RELEASE, Duration.ZERO, Duration.ZERO);
    try {
      interruptibly(
          () -> {
            hold.hold().release();
            return hold;
          });
      end(entry, entry.ended(System.nanoTime(), Outcome.OK, OptionalLong.empty(), ""), List.of());
    } catch (Throwable thrown) {
      fail(entry, thrown);
    }
  }

  /** The call to record, or none for a hold that does not state its time. */
  private List<Call> askRemaining(Hold hold, String key, int step) {
    long start = System.nanoTime();
    Optional<Duration> answer;
    try {
      answer = hold.remaining();
    } catch (Throwable thrown) {
      answer = Optional.of(Duration.ZERO);
    }
    long end = System.nanoTime();
    return answer.stream()
        .map(
            left ->
                new LeaseCall(
                    Actors.process(name),
                    key,
                    Kind.REMAINING,
                    start,
                    end,
                    Outcome.OK,
                    withinReason(left),
                    OptionalLong.empty()))
        .map(call -> new Call(call, step, Duration.ZERO, ""))
        .toList();
  }

  /** "For ever" must not overflow nanoseconds. */
  private static Duration withinReason(Duration left) {
    Duration year = Duration.ofDays(365);
    return left.isNegative() ? Duration.ZERO : left.compareTo(year) > 0 ? year : left;
  }

  private <T> T interruptibly(Callable<T> call) throws Exception {
    synchronized (this) {
      calling = Thread.currentThread();
      if (interruptNextCall) {
        interruptThisOrNextCall();
      }
    }
    try {
      return call.call();
    } finally {
      synchronized (this) {
        calling = null;
        Thread.interrupted();
      }
      // A paused client does not see its call return.
      contender.awaitResumed();
    }
  }

  private void fail(Journal.Entry entry, Throwable thrown) {
    if (!contender.hasCrashed()) {
      end(
          entry,
          entry.ended(
              System.nanoTime(), Outcome.INFO, OptionalLong.empty(), scene.describe(thrown)),
          List.of());
    }
  }

  private void end(Journal.Entry entry, Call ended, List<Call> companions) {
    scene.journal.end(entry, ended, companions);
    last = ended;
  }
}
