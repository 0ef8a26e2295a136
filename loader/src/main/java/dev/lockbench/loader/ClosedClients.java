package dev.lockbench.loader;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Tells which threads closed clients left, by the class loader that a new thread inherits. */
final class ClosedClients {
  /** Some libraries end their threads after a quiet period. */
  private static final Duration GRACE = Duration.ofSeconds(3);

  /** Fewer may just be the ones that happened to start a pool that all share. */
  private static final int FEWEST_CLIENTS = 10;

  private final Map<ClassLoader, Long> closedAt = new WeakHashMap<>();

  /** Of every client, since the map forgets those that left nothing. */
  private final List<Long> closings = new ArrayList<>();

  synchronized void add(ClassLoader classes) {
    long now = System.nanoTime();
    closedAt.put(classes, now);
    closings.add(now);
  }

  synchronized Optional<ThreadLeak> leak() {
    long settled = System.nanoTime() - GRACE.toNanos();
    Thread[] running = new Thread[Thread.activeCount()];
    List<Thread> left =
        Arrays.stream(running, 0, Thread.enumerate(running))
            .filter(
                thread ->
                    closedAt.getOrDefault(thread.getContextClassLoader(), settled) - settled < 0)
            .toList();
    int clients = (int) left.stream().map(Thread::getContextClassLoader).distinct().count();
    return clients >= FEWEST_CLIENTS
            && clients * 2L >= closings.stream().filter(time -> time - settled < 0).count()
        ? Optional.of(new ThreadLeak(left.size(), clients, left.get(left.size() - 1).getName()))
        : Optional.empty();
  }
}
