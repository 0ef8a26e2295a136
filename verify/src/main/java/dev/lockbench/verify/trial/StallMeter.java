package dev.lockbench.verify.trial;

import dev.lockbench.testbed.proxy.Proxy;
import dev.lockbench.verify.record.Stall;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;

/** Notices when the harness stands still, by ticking through the proxy's thread. */
final class StallMeter implements AutoCloseable {
  private static final Duration TICK = Duration.ofMillis(10);
  private static final Duration WORTH_NOTING = Duration.ofMillis(10);

  /** Longer than any trial. */
  private static final Duration MEMORY = Duration.ofMinutes(15);

  private final Queue<Stall> stalls = new ConcurrentLinkedQueue<>();
  private final Thread ticker;
  private volatile long lastTick = System.nanoTime();

  StallMeter(Proxy proxy) {
    ticker = new Thread(() -> tick(proxy), "stall-meter");
    ticker.setDaemon(true);
    ticker.start();
  }

  /** The stalls since that moment, one that is not over yet included. */
  List<Stall> since(long time) {
    Stall current = new Stall(lastTick + TICK.toNanos(), System.nanoTime());
    return Stream.concat(
            stalls.stream().filter(stall -> stall.end() >= time && stall.start() < current.start()),
            Stream.of(current).filter(stall -> stall.nanos() > 0))
        .toList();
  }

  Duration longestSince(long time) {
    return Stall.longest(since(time));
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
          stalls.add(new Stall(now - late, now));
          stalls.removeIf(stall -> now - stall.end() > MEMORY.toNanos());
        }
        lastTick = now;
      }
    } catch (InterruptedException | RejectedExecutionException closed) {
      // The run is over.
    }
  }
}
