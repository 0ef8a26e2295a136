package dev.lockbench.fencedqueue;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Named locks in Redis, each hold with a fencing token and a lease that renews itself. Make one for
 * the process and share it between threads.
 *
 * <pre>{@code
 * FencedQueue locks = FencedQueue.connect(Servers.single(new JedisDriver(), "localhost:6379"));
 * try (FencedHold hold = locks.acquire("invoice:42")) {
 *   invoices.update(42, hold.token());
 * }
 * }</pre>
 *
 * <p>Holds are not reentrant; {@link #asLock} is. Every call that takes a lock throws {@link
 * RedisUnavailableException} if Redis cannot be had until its wait is over.
 */
public final class FencedQueue implements AutoCloseable {
  static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

  private final Options options;
  private final Background background = new Background();
  private final LocalQueues local = new LocalQueues();
  private final Renewals renewals = new Renewals(background);
  private final RemoteQueue remote;

  @SuppressWarnings("ThreadLocalUsage") // Each client has its own locks.
  private final ThreadLocal<Map<String, FencedLock.Entry>> entered =
      ThreadLocal.withInitial(HashMap::new);

  private FencedQueue(Servers servers, Options options) {
    this.options = options;
    this.remote = new RemoteQueue(servers, options, background);
  }

  /** Connects with {@link Options#defaults()}. */
  public static FencedQueue connect(Servers servers) {
    return connect(servers, Options.defaults());
  }

  /**
   * Connects now, so that a wrong address or password shows at once.
   *
   * @throws RedisUnavailableException if that fails
   */
  public static FencedQueue connect(Servers servers, Options options) {
    var locks = new FencedQueue(servers, options);
    try {
      locks.remote.connect();
      return locks;
    } catch (RuntimeException e) {
      locks.close();
      throw new RedisUnavailableException("cannot connect to " + servers, e);
    }
  }

  /** Waits for the lock as long as it takes, also through an outage of Redis. */
  public FencedHold acquire(String name) throws InterruptedException {
    return tryAcquire(name, FOREVER).orElseThrow();
  }

  /** Waits at most this long for the lock. Zero asks once. */
  public Optional<FencedHold> tryAcquire(String name, Duration wait) throws InterruptedException {
    return tryAcquire(name, wait, options.lease());
  }

  /**
   * Waits at most this long for the lock, and holds it with a lease of its own.
   *
   * @return the hold, or nothing, in which case this call has neither the lock nor a place in its
   *     queue
   */
  public Optional<FencedHold> tryAcquire(String name, Duration wait, Duration lease)
      throws InterruptedException {
    Options.checkLease(lease);
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }

    background.checkOpen();
    Deadline waitEnds = Deadline.after(wait);
    String key = options.keyPrefix() + Objects.requireNonNull(name, "name");
    LocalQueues.Turn turn = local.awaitTurn(key, lease, waitEnds);
    if (turn instanceof LocalQueues.HandedOver handed) {
      return Optional.of(handed.hold());
    }
    if (turn instanceof LocalQueues.GaveUp) {
      return Optional.empty();
    }
    Optional<FencedHold> hold = Optional.empty();
    try {
      hold = remote.contend(key, lease, waitEnds).map(this::begin);
      return hold;
    } finally {
      if (hold.isEmpty()) {
        local.leave(key);
      }
    }
  }

  private FencedHold begin(Grant grant) {
    return new Tenure(grant, options.localHandOffs(), local, remote, renewals, background).begin();
  }

  /** A reentrant view of the lock, owned by a thread. All views of one name are the same lock. */
  public FencedLock asLock(String name) {
    return new FencedLock(this, name, entered);
  }

  /**
   * Ends waiting calls with an exception and tells open holds that they are lost. Their locks are
   * left to expire, since their holders may still be at work.
   */
  @Override
  public void close() {
    background.refuseWork();
    remote.close();
    renewals.close();
    background.close();
  }
}
