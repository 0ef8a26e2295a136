package dev.lockbench.bench.worker;

import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import java.time.Duration;
import java.util.Optional;

/** Waits for a lock that cannot wait, by asking again every millisecond. */
record Retrying(LockClient client) implements LockClient {
  private static final long INTERVAL = Duration.ofMillis(1).toNanos();

  @Override
  public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception {
    long end = System.nanoTime() + wait.toNanos();
    Optional<Hold> hold = client.tryAcquire(key, lease, Duration.ZERO);
    while (hold.isEmpty() && System.nanoTime() - end < 0) {
      Sleep.until(System.nanoTime() + INTERVAL);
      hold = client.tryAcquire(key, lease, Duration.ZERO);
    }
    return hold;
  }

  @Override
  public void close() throws Exception {
    client.close();
  }
}
