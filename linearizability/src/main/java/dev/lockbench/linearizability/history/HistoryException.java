package dev.lockbench.linearizability.history;

/** A history that cannot be judged, because it is malformed or does not fit the model. */
public final class HistoryException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public HistoryException(String source, int line, String cause) {
    super(source + ":" + line + ": " + cause);
  }
}
