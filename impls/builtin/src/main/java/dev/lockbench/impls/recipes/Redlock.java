package dev.lockbench.impls.recipes;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.Commands;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/** The algorithm of redis.io's page "Distributed Locks with Redis", on five independent masters. */
public final class Redlock implements LockStrategy {
  @Override
  public LockClient connect(Endpoints redis) throws InterruptedException {
    var settings = new Settings(redis);
    return new Client(Retry.atFixedInterval(settings).randomised(), Masters.connect(settings));
  }

  private record Client(Retry retry, Masters masters) implements LockClient {
    @Override
    public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception {
      return retry.within(wait, () -> attempt(key, lease));
    }

    private Optional<Hold> attempt(String key, Duration lease) throws InterruptedException {
      String owner = UUID.randomUUID().toString();
      Duration drift = lease.dividedBy(100).plusMillis(2);
      var hold = new Held(masters, key, owner, System.nanoTime() + lease.minus(drift).toNanos());
      if (masters.majoritySays(node -> node.setNx(key, owner, lease)) && hold.nanosLeft() > 0) {
        return Optional.of(hold);
      }
      hold.release();
      return Optional.empty();
    }

    @Override
    public void close() {
      masters.close();
    }
  }

  private record Held(Masters masters, String key, String owner, long validUntil) implements Hold {
    /** Everywhere: a node that seemed to refuse may have set the key and lost its reply. */
    @Override
    public void release() throws InterruptedException {
      masters.runOnMajority(node -> CompareAndDelete.run(node, key, owner));
    }

    @Override
    public Optional<Duration> remaining() {
      return Optional.of(Duration.ofNanos(nanosLeft()));
    }

    long nanosLeft() {
      return Math.max(0, validUntil - System.nanoTime());
    }
  }

  @Override
  public Traits traits() {
    return Traits.defaults()
        .withQuorum(5)
        .withNote(Commands.note())
        .withNote("The timeout for each node is a hundredth of the lease, and at least 100 ms");
  }
}
