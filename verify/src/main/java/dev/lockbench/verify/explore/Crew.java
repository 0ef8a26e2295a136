package dev.lockbench.verify.explore;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks in the background, a bounded number of trials at a time, and keeps the first failure.
 */
final class Crew {
  /** Something to do. */
  interface Task {
    void run() throws InterruptedException;
  }

  private final ExecutorService threads;
  private final Semaphore places;
  private final Queue<Future<?>> started = new ConcurrentLinkedQueue<>();
  private volatile @Nullable RuntimeException failure;

  Crew(ExecutorService threads, int size) {
    this.threads = threads;
    this.places = new Semaphore(size);
  }

  /** Waits for a free place. */
  void start(Task task) throws InterruptedException {
    places.acquire();
    rethrowFailure();
    startAtOnce(
        () -> {
          try {
            task.run();
          } finally {
            places.release();
          }
        });
  }

  void startAtOnce(Task task) {
    started.add(
        threads.submit(
            () -> {
              try {
                task.run();
              } catch (RuntimeException e) {
                failure = e;
              }
              return task;
            }));
  }

  /** Whether all tasks, and those they started, were done within the limit. */
  boolean awaitAll(Duration limit) throws InterruptedException {
    long deadline = System.nanoTime() + limit.toNanos();
    while (true) {
      // A task has started its own before it is done, so the queue cannot seem empty too soon.
      for (Future<?> task = started.peek(); task != null && task.isDone(); task = started.peek()) {
        Runner.resultOf(started.remove());
      }
      rethrowFailure();
      if (started.isEmpty() || System.nanoTime() - deadline > 0) {
        return started.isEmpty();
      }
      Thread.sleep(20);
    }
  }

  void cancel() {
    started.forEach(task -> task.cancel(true));
    started.clear();
  }

  private void rethrowFailure() {
    RuntimeException first = failure;
    if (first != null) {
      throw first;
    }
  }
}
