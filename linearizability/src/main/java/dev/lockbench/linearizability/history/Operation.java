package dev.lockbench.linearizability.history;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a model sees of a call.
 *
 * @param f the function, without a colon
 * @param value that of the completion if the call is known to have happened, else that of the
 *     invocation: a Long, Double, Boolean, String, {@link Keyword}, List, Set or Map
 * @param process the caller; null unless the model asks for it
 */
public record Operation(String f, @Nullable Object value, @Nullable Object process) {
  public Operation(String f, @Nullable Object value) {
    this(f, value, null);
  }

  /** A field of the value; null if it has none or is not a map. */
  public @Nullable Object field(String name) {
    return value instanceof Map<?, ?> map ? map.get(new Keyword(name)) : null;
  }

  @Override
  public String toString() {
    return value == null ? f : f + " " + Values.show(value);
  }
}
