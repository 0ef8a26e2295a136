package dev.lockbench.verify.trial;

import dev.lockbench.testbed.proxy.Proxy;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;

/** Notices when the harness stands still, by ticking through the proxy's thread. */
final class StallMeter implements AutoCloseable {
  private static final Duration TICK = Duration.ofMillis(10);
  private static final Duration WORTH_NOTING = Duration.ofMillis(10);

  /** Longer than any trial. */
  private static final Duration MEMORY = Duration.ofMinutes(15);

  private record Stall(long end, long nanos) {}

  private final Queue<Stall> stalls = new ConcurrentLinkedQueue<>();
  private final Thread ticker;
  private volatile long lastTick = System.nanoTime();

  StallMeter(Proxy proxy) {
    ticker = new Thread(() -> tick(proxy), "stall-meter");
    ticker.setDaemon(true);
    ticker.start();
  }

  /** The longest stall since that moment, one that is not over yet included. */
  Duration longestSince(long time) {
    long current = System.nanoTime() - lastTick - TICK.toNanos();
    long past =
        stalls.stream()
            .filter(stall -> stall.end() >= time)
            .mapToLong(Stall::nanos)
            .max()
            .orElse(0);
    return Duration.ofNanos(Math.max(current, past));
  }

  @Override
  public void close() {
    ticker.interrupt();
  }

  private void tick(Proxy proxy) {
    try {
      while (true) {
        Thread.sleep(TICK.toMillis());
        proxy.onThread(() -> {});
        long now = System.nanoTime();
        long late = now - lastTick - TICK.toNanos();
        if (late > WORTH_NOTING.toNanos()) {
          stalls.add(new Stall(now, late));
          stalls.removeIf(stall -> now - stall.end() > MEMORY.toNanos());
        }
        lastTick = now;
      }
    } catch (InterruptedException | RejectedExecutionException closed) {
      // The run is over.
    }
  }
}
