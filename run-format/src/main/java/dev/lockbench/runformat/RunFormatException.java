package dev.lockbench.runformat;

/** A run's file cannot be read or written. The message is for the user. */
public final class RunFormatException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RunFormatException(String message) {
    super(message);
  }

  public RunFormatException(String message, Throwable cause) {
    super(message, cause);
  }
}
