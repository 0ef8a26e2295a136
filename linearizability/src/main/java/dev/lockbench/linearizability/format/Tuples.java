package dev.lockbench.linearizability.format;

import java.util.List;

/** Whether values are {@code [key value]} pairs, as {@code jepsen.independent} writes them. */
public enum Tuples {
  YES,
  NO,
  /** Yes if the first invocations all have pairs, and one of them makes no sense otherwise. */
  DETECT;

  boolean appliesTo(List<Entry> firstEntries) {
    if (this != DETECT) {
      return this == YES;
    }
    boolean telling = false;
    for (Entry entry : firstEntries) {
      if ("invoke".equals(entry.type) && !entry.isNemesis()) {
        if (!(entry.value instanceof List<?> pair) || pair.size() != 2) {
          return false;
        }
        telling |=
            switch (String.valueOf(entry.f)) {
              case "acquire", "release" -> true;
              case "read" -> pair.get(1) == null;
              case "cas" ->
                  pair.get(0) != null
                      && !(pair.get(0) instanceof List)
                      && pair.get(1) instanceof List;
              default -> false;
            };
      }
    }
    return telling;
  }
}
