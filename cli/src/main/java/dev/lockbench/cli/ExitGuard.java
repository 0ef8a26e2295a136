package dev.lockbench.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * On Ctrl-C or SIGTERM, interrupts this thread and gives it a moment to remove its keys and write
 * its report.
 */
final class ExitGuard implements AutoCloseable {
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread guarded = Thread.currentThread();
  private final Thread hook = new Thread(this::stopGuarded, "exit-guard");

  ExitGuard() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void stopGuarded() {
    guarded.interrupt();
    try {
      boolean unused = closed.await(5, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook is running, and has just been let go.
    }
  }
}
