package dev.lockbench.linearizability.history;

/** A history that cannot be judged, because it is malformed or does not fit the model. */
public final class HistoryException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public HistoryException(String source, String cause) {
    super(source + ": " + cause);
  }

  public HistoryException(String source, int line, String cause) {
    this(source + ":" + line, cause);
  }
}
