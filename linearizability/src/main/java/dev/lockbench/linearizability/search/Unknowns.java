package dev.lockbench.linearizability.search;

import dev.lockbench.linearizability.model.Effect;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The calls with unknown outcomes, in kinds of equal operations. None has a deadline, so all that
 * matters is how many of a kind have been invoked, and how many spent.
 */
final class Unknowns {
  /** Collects calls in the order they were invoked. */
  static final class Builder {
    private final Transitions<?> transitions;
    private final Map<Integer, IntArrayList> depending = new LinkedHashMap<>();
    private final Map<Integer, IntArrayList> overwriting = new LinkedHashMap<>();
    private final IntArrayList all = new IntArrayList();

    Builder(Transitions<?> transitions) {
      this.transitions = transitions;
    }

    /** A read that may not have happened explains nothing, and is left out. */
    void add(int operation, int position) {
      Effect effect = transitions.effect(operation);
      if (effect != Effect.READS) {
        (effect == Effect.DEPENDS ? depending : overwriting)
            .computeIfAbsent(operation, kind -> new IntArrayList(1))
            .add(position);
        all.add(position);
      }
    }

    Unknowns build() {
      return new Unknowns(this);
    }
  }

  /** The operation of each kind. */
  final int[] operations;

  /** The kinds from here on overwrite the state. */
  final int firstOverwriting;

  private final int[][] openFrom;
  private final int[] anyOpenFrom;

  private Unknowns(Builder builder) {
    var kinds =
        Stream.concat(
                builder.depending.entrySet().stream(), builder.overwriting.entrySet().stream())
            .toList();
    operations = kinds.stream().mapToInt(Map.Entry::getKey).toArray();
    openFrom = kinds.stream().map(kind -> kind.getValue().toIntArray()).toArray(int[][]::new);
    firstOverwriting = builder.depending.size();
    anyOpenFrom = builder.all.toIntArray();
  }

  boolean anyLeft(Spent spent, int position) {
    return isLeft(anyOpenFrom, spent.total(), position);
  }

  boolean isLeft(int kind, Spent spent, int position) {
    return openFrom[kind][0] <= position && isLeft(openFrom[kind], spent.count(kind), position);
  }

  private static boolean isLeft(int[] openFrom, int spent, int position) {
    return spent < openFrom.length && openFrom[spent] <= position;
  }
}
