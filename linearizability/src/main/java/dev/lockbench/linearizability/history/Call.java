package dev.lockbench.linearizability.history;

import org.jspecify.annotations.Nullable;

/**
 * An invocation with its completion.
 *
 * @param completed null if the history ends first
 */
public record Call(
    Object process,
    Operation operation,
    Outcome outcome,
    Moment invoked,
    @Nullable Moment completed) {

  /** Where the call stands in the file, such as "lines 3, 8". */
  public String lines() {
    if (completed == null) {
      return "line " + invoked.line();
    }
    // A whole JSON history is often one line.
    return completed.line() == invoked.line()
        ? "line " + invoked.line() + ", entries " + invoked.place() + ", " + completed.place()
        : "lines " + invoked.line() + ", " + completed.line();
  }
}
