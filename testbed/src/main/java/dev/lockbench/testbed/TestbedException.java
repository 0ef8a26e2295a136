package dev.lockbench.testbed;

/** Redis cannot be started or reached. The message is for the user. */
public final class TestbedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public TestbedException(String message) {
    super(message);
  }

  public TestbedException(String message, Throwable cause) {
    super(message, cause);
  }
}
