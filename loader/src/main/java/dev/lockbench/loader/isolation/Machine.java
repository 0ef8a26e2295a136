package dev.lockbench.loader.isolation;

import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

/** What one instance takes for a JVM of its own. */
public final class Machine {
  /** Above the id of any real thread, such as those that the client starts itself. */
  private static final long FIRST_THREAD_ID = 1_000_000_000;

  private final WallClock clock = new WallClock();
  private final AtomicInteger threads = new AtomicInteger();
  private final MachineLoader classes;
  private final CurrentMachine current;

  Machine(OwnClasses own, LibraryLoader libraries, CurrentMachine current, long pid) {
    this.classes = new MachineLoader(own, libraries, clock, pid);
    this.current = current;
  }

  public ClassLoader classes() {
    return classes;
  }

  public WallClock clock() {
    return clock;
  }

  long pid() {
    return classes.pid();
  }

  /** Lends the calling thread to this machine. Threads started meanwhile stay with it. */
  public <T> T call(Callable<T> work) throws Exception {
    Thread thread = Thread.currentThread();
    ClassLoader loaderBefore = thread.getContextClassLoader();
    Machine before = current.get();
    thread.setContextClassLoader(classes);
    current.set(this);
    try {
      return work.call();
    } finally {
      thread.setContextClassLoader(loaderBefore);
      if (before == null) {
        current.remove();
      } else {
        current.set(before);
      }
    }
  }

  /** A daemon thread with the same id and name as the nth thread of every other machine. */
  public Thread newThread(Runnable body) {
    int number = threads.incrementAndGet();
    Thread thread =
        new Thread("worker-" + number) {
          @Override
          public void run() {
            current.set(Machine.this);
            body.run();
          }

          @Override
          @SuppressWarnings("deprecation") // Its successor, threadId(), is redirected here.
          public long getId() {
            return FIRST_THREAD_ID + number;
          }
        };
    thread.setContextClassLoader(classes);
    thread.setDaemon(true);
    return thread;
  }
}
