package dev.lockbench.fencedqueue;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;

/** A {@link FencedQueue} lock as a reentrant {@link Lock}. Re-entering keeps hold and token. */
public final class FencedLock implements Lock {
  /** A thread's hold, and how often it has locked without unlocking. */
  record Entry(FencedHold hold, int depth) {}

  private final FencedQueue locks;
  private final String name;
  private final ThreadLocal<Map<String, Entry>> entered;

  FencedLock(FencedQueue locks, String name, ThreadLocal<Map<String, Entry>> entered) {
    this.locks = locks;
    this.name = name;
    this.entered = entered;
  }

  /** This thread's hold, for its token and its state. End it with {@link #unlock}. */
  public FencedHold hold() {
    return entry().hold();
  }

  @Override
  public void lock() {
    enterUninterruptibly(FencedQueue.FOREVER);
  }

  @Override
  public void lockInterruptibly() throws InterruptedException {
    enter(FencedQueue.FOREVER);
  }

  @Override
  public boolean tryLock() {
    return enterUninterruptibly(Duration.ZERO);
  }

  @Override
  public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
    return enter(Duration.ofNanos(unit.toNanos(time)));
  }

  /** The last unlock throws what {@link FencedHold#close} throws, and unlocks all the same. */
  @Override
  public void unlock() {
    Entry entry = entry();
    if (entry.depth() > 1) {
      entered.get().put(name, new Entry(entry.hold(), entry.depth() - 1));
    } else {
      entered.get().remove(name);
      entry.hold().close();
    }
  }

  @Override
  public Condition newCondition() {
    throw new UnsupportedOperationException("a lock in Redis has no conditions");
  }

  private boolean enter(Duration wait) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    Entry outer = entered.get().get(name);
    if (outer != null && outer.hold().remaining().isZero()) {
      throw new LockLostException(name, "it cannot be entered again until it is unlocked");
    }
    Optional<Entry> entry =
        outer == null
            ? locks.tryAcquire(name, wait).map(hold -> new Entry(hold, 1))
            : Optional.of(new Entry(outer.hold(), outer.depth() + 1));
    entry.ifPresent(inner -> entered.get().put(name, inner));
    return entry.isPresent();
  }

  private boolean enterUninterruptibly(Duration wait) {
    return Uninterruptibly.call(() -> enter(wait));
  }

  private Entry entry() {
    Entry entry = entered.get().get(name);
    if (entry == null) {
      throw new IllegalMonitorStateException("this thread does not hold the lock " + name);
    }
    return entry;
  }
}
