package dev.lockbench.linearizability.format;

import dev.lockbench.linearizability.history.Keyword;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The fields of one operation map that the checker reads. */
final class Entry {
  /** The most collections that may be nested inside an entry. */
  static final int DEEPEST = 100;

  static final String CUT_SHORT = "the file ends before a bracket is closed; was it cut short?";

  final int line;
  @Nullable Object process;
  @Nullable String type;
  @Nullable String f;
  @Nullable Object key;
  @Nullable Object value;
  boolean hasValue;
  OptionalLong time = OptionalLong.empty();

  Entry(int line) {
    this.line = line;
  }

  static boolean reads(String field) {
    return switch (field) {
      case "process", "type", "f", "key", "value", "time" -> true;
      default -> false;
    };
  }

  /** The same map in a third of the memory, where that form can hold it. */
  static Map<?, ?> compact(Map<@Nullable Object, @Nullable Object> map) {
    return map.containsKey(null) || map.containsValue(null) ? map : Map.copyOf(map);
  }

  void set(String field, @Nullable Object content) {
    switch (field) {
      case "process" -> process = content;
      case "type" -> type = name(content);
      case "f" -> f = name(content);
      case "key" -> key = content;
      case "time" ->
          time = content instanceof Long nanos ? OptionalLong.of(nanos) : OptionalLong.empty();
      default -> {
        value = content;
        hasValue = true;
      }
    }
  }

  boolean isNemesis() {
    return !(process instanceof Long) && "nemesis".equals(name(process));
  }

  private static @Nullable String name(@Nullable Object content) {
    return content == null
        ? null
        : content instanceof Keyword word ? word.name() : content.toString();
  }
}
