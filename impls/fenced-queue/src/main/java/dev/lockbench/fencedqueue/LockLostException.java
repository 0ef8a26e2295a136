package dev.lockbench.fencedqueue;

/** The lock ended before its holder released it, so another may have held it meanwhile. */
public final class LockLostException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  LockLostException(String lock, String detail) {
    super("the lock " + lock + " was lost: " + detail);
  }
}
