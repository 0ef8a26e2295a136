package dev.lockbench.loader;

/** The strategy cannot be loaded or misbehaves as a program. The message is for the user. */
public final class StrategyException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public StrategyException(String message) {
    super(message);
  }

  public StrategyException(String message, Throwable cause) {
    super(message, cause);
  }
}
