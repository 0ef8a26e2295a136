package dev.lockbench.bench;

/** A fork hung, died, or reported that the strategy threw. It fails a cell, and not the run. */
final class ForkException extends Exception {
  private static final long serialVersionUID = 1;

  ForkException(String message) {
    super(message);
  }
}
