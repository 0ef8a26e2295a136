package dev.lockbench.linearizability.history;

/** An EDN keyword, or the name of a field in a JSON object. */
public record Keyword(String name) {
  @Override
  public String toString() {
    return ":" + name;
  }
}
