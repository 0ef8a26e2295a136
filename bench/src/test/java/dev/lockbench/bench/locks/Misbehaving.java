package dev.lockbench.bench.locks;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;

/** Locks that a benchmark must survive. */
public final class Misbehaving {
  private Misbehaving() {}

  public static final class Hanging implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      return (key, lease, wait) -> {
        new Semaphore(0).acquireUninterruptibly();
        return Optional.empty();
      };
    }
  }

  public static final class Exiting implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      System.out.println("giving up");
      System.exit(7);
      throw new AssertionError();
    }
  }

  public static final class Unconnectable implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) throws IOException {
      throw new IOException("cannot reach " + redis.uri() + " with " + redis.password());
    }
  }

  public static final class Throwing implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      return (key, lease, wait) -> {
        throw new IOException("out of order");
      };
    }
  }

  public static final class Leaking implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      for (int thread = 0; thread < 2300; thread++) {
        new Thread(new Semaphore(0)::acquireUninterruptibly).start();
      }
      return (key, lease, wait) -> Optional.of(() -> {});
    }
  }

  /** Grants, refuses and throws in turn. */
  public static final class Moody implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      AtomicLong calls = new AtomicLong();
      return (key, lease, wait) ->
          switch ((int) (calls.getAndIncrement() % 3)) {
            case 0 -> Optional.of(() -> {});
            case 1 -> Optional.empty();
            default -> throw new IOException("not now");
          };
    }
  }
}
