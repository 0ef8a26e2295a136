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
    return completed == null || completed.line() == invoked.line()
        ? "line " + invoked.line()
        : "lines " + invoked.line() + ", " + completed.line();
  }
}
