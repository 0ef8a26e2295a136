package dev.lockbench.fencedqueue;

/** Repeats a blocking call that was interrupted, and leaves the interrupt for the caller. */
final class Uninterruptibly {
  interface Blocking<T> {
    T call() throws InterruptedException;
  }

  private Uninterruptibly() {}

  static <T> T call(Blocking<T> blocking) {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return blocking.call();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
