package dev.lockbench.fencedqueue;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A client's own threads. They start when first needed; after closing, work is dropped. */
final class Background {
  static final String CLOSED = "the FencedQueue is closed";

  private final ThreadPoolExecutor workers =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          60,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          Background::daemon,
          new ThreadPoolExecutor.DiscardPolicy());
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(
          1, Background::daemon, new ThreadPoolExecutor.DiscardPolicy());
  private volatile boolean closing;

  Background() {
    timer.setRemoveOnCancelPolicy(true);
  }

  /** For work that may block. */
  void run(Runnable work) {
    workers.execute(work);
  }

  /** For work that must not block. */
  @SuppressWarnings("FutureReturnValueIgnored") // It cannot be cancelled and has no result.
  void runAt(Deadline when, Runnable work) {
    timer.schedule(work, when.nanosLeft(), TimeUnit.NANOSECONDS);
  }

  boolean isClosing() {
    return closing;
  }

  void checkOpen() {
    if (closing) {
      throw new IllegalStateException(CLOSED);
    }
  }

  /** From now on callers are turned away, but the threads still serve those that are leaving. */
  void refuseWork() {
    closing = true;
  }

  void close() {
    timer.shutdownNow();
    workers.shutdown();
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work, "fenced-queue");
    thread.setDaemon(true);
    return thread;
  }
}
