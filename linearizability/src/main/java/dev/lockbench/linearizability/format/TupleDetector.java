package dev.lockbench.linearizability.format;

import java.util.List;

/** Settles {@link Tuples#DETECT} from a history's entries, seen in order. */
final class TupleDetector {
  private static final int LEAST_PAIRS = 500;

  private Tuples tuples;
  private int pairs;
  private boolean telling;

  TupleDetector(Tuples asked) {
    tuples = asked;
  }

  /** A write of a pair reads both ways, so any number of them leaves the question open. */
  boolean needsMore() {
    return tuples == Tuples.DETECT && (!telling || pairs < LEAST_PAIRS);
  }

  boolean found() {
    return tuples == Tuples.DETECT ? telling : tuples == Tuples.YES;
  }

  void see(Entry entry) {
    if (!"invoke".equals(entry.type) || entry.isNemesis()) {
      return;
    }
    if (!(entry.value instanceof List<?> pair) || pair.size() != 2) {
      tuples = Tuples.NO;
      return;
    }
    pairs++;
    telling |=
        switch (String.valueOf(entry.f)) {
          case "acquire", "release" -> true;
          case "read" -> pair.get(1) == null;
          case "cas" ->
              pair.get(0) != null && !(pair.get(0) instanceof List) && pair.get(1) instanceof List;
          default -> false;
        };
  }
}
