package dev.lockbench.api;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;

/**
 * Turns {@link Lock}s into a {@link LockClient}:
 *
 * <pre>{@code
 * var registry = new RedisLockRegistry(connections, "locks", redis.lease());
 * return new JavaLocks((key, lease) -> registry.obtain(key), registry::destroy);
 * }</pre>
 *
 * <p>{@code Lock} has no lease argument, so the lock must get it in another way: from the source's
 * second argument, from {@link Endpoints#lease()}, or as the one that {@link Traits#withFixedLease}
 * declares.
 */
public final class JavaLocks implements LockClient {
  /** Gives the lock for a key, without taking it. */
  @FunctionalInterface
  public interface Source {
    Lock lockFor(String key, Duration lease) throws Exception;
  }

  private final Source locks;
  private final AutoCloseable resources;

  /** A client that closes {@code resources} when it is closed itself. */
  public JavaLocks(Source locks, AutoCloseable resources) {
    this.locks = locks;
    this.resources = resources;
  }

  @Override
  public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception {
    Lock lock = locks.lockFor(key, lease);
    // A lock that cannot wait often refuses the timed method altogether.
    boolean granted =
        wait.isZero() ? lock.tryLock() : lock.tryLock(wait.toNanos(), TimeUnit.NANOSECONDS);
    return granted ? Optional.of(lock::unlock) : Optional.empty();
  }

  @Override
  public void close() throws Exception {
    resources.close();
  }
}
