package dev.lockbench.linearizability.search;

import java.util.Arrays;

/** How many unknown calls of each kind have taken effect. Immutable. */
final class Spent {
  static final Spent NOTHING = new Spent(new int[0], new int[0], 0);

  private final int[] kinds;
  private final int[] counts;

  /** More than the sum of the counts after a {@link #meet}. */
  private final int total;

  private Spent(int[] kinds, int[] counts, int total) {
    this.kinds = kinds;
    this.counts = counts;
    this.total = total;
  }

  int total() {
    return total;
  }

  int count(int kind) {
    int place = Arrays.binarySearch(kinds, kind);
    return place < 0 ? 0 : counts[place];
  }

  Spent plus(int kind) {
    int place = Arrays.binarySearch(kinds, kind);
    if (place < 0) {
      return new Spent(insert(kinds, ~place, kind), insert(counts, ~place, 1), total + 1);
    }
    int[] more = counts.clone();
    more[place]++;
    return new Spent(kinds, more, total + 1);
  }

  boolean isWithin(Spent other) {
    if (this == other) {
      return true;
    }
    if (total > other.total) {
      return false;
    }
    for (int place = 0; place < kinds.length; place++) {
      if (counts[place] > 0 && counts[place] > other.count(kinds[place])) {
        return false;
      }
    }
    return true;
  }

  /** The most that is within both. */
  Spent meet(Spent other) {
    int[] least = new int[counts.length];
    Arrays.setAll(least, place -> Math.min(counts[place], other.count(kinds[place])));
    return new Spent(kinds, least, Math.min(total, other.total));
  }

  private static int[] insert(int[] values, int place, int value) {
    int[] longer = Arrays.copyOf(values, values.length + 1);
    System.arraycopy(values, place, longer, place + 1, values.length - place);
    longer[place] = value;
    return longer;
  }
}
