package dev.lockbench.linearizability.history;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import us.bpsm.edn.printer.Printers;

/** Shows the values of a history as EDN. */
public final class Values {
  private static final int LONGEST = 200;

  private Values() {}

  /** One line, cut short if it is long. */
  public static String show(@Nullable Object value) {
    String text = edn(value).replaceAll("\\p{Cc}", "?");
    return text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
  }

  private static String edn(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return "[" + items(list) + "]";
    }
    if (value instanceof Set<?> set) {
      return "#{" + items(set) + "}";
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> edn(entry.getKey()) + " " + edn(entry.getValue()))
          .sorted()
          .collect(joining(", ", "{", "}"));
    }
    if (value instanceof String text) {
      return Printers.printString(text);
    }
    return value == null ? "nil" : value.toString();
  }

  private static String items(Collection<?> items) {
    return items.stream().map(Values::edn).collect(joining(" "));
  }
}
