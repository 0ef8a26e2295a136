package dev.lockbench.linearizability.search;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Position by position, forgetting those behind, which rules out every order in little memory.
 *
 * <p>Unknown calls can be spent in exponentially many ways, so a sweep keeps only so many twins. If
 * it merges the rest and still gets stuck, the history is invalid. If it drops the rest and still
 * gets through, the history is valid. If there was no rest, either answer stands.
 */
final class Sweep implements Attempt {
  /** What becomes of one twin too many. */
  enum Excess {
    MERGE,
    DROP
  }

  private final Moves moves;
  private final int mostTwins;
  private final Excess excess;
  private final @Nullable Seen[] seen;
  private final PriorityQueue<Config> waiting = new PriorityQueue<>(Sweep::lightestFirst);
  private int position = -1;
  private boolean exact = true;

  Sweep(Agenda agenda, Transitions<?> transitions, int mostTwins, Excess excess) {
    this.moves = new Moves(agenda, transitions);
    this.mostTwins = mostTwins;
    this.excess = excess;
    this.seen = new Seen[agenda.size + 1];
    admit(moves.start());
  }

  @Override
  public Status run(int allowed) {
    for (int tried = 0; tried < allowed; tried++) {
      if (seen[seen.length - 1] != null) {
        return exact || excess == Excess.DROP ? Status.VALID : Status.GAVE_UP;
      }
      Config from = waiting.poll();
      if (from == null && position == moves.furthest.position()) {
        return exact || excess == Excess.MERGE ? Status.INVALID : Status.GAVE_UP;
      }
      if (from == null) {
        nextPosition();
      } else if (!from.superseded) {
        for (Config next = moves.next(from); next != null; next = moves.next(from), tried++) {
          admit(next);
        }
      }
    }
    return Status.RUNNING;
  }

  @Override
  public Furthest furthest() {
    return moves.furthest;
  }

  private void nextPosition() {
    if (position >= 0) {
      seen[position] = null;
    }
    Seen arrived = seen[++position];
    if (arrived != null) {
      waiting.addAll(arrived.all());
    }
  }

  private void admit(Config offered) {
    Seen there = seen[offered.position];
    if (there == null) {
      there = new Seen();
      seen[offered.position] = there;
    }
    Config config = there.dominates(offered) ? null : makeRoom(there, offered);
    if (config != null) {
      there.add(config);
      if (config.position == position) {
        waiting.add(config);
      }
    }
  }

  /** What to add in place of this configuration, if anything. */
  private @Nullable Config makeRoom(Seen there, Config config) {
    List<Config> twins = config.spent.total() == 0 ? List.of() : there.twins(config);
    if (twins.size() < mostTwins) {
      return config;
    }
    exact = false;
    Config costliest = Collections.max(twins, Comparator.comparingInt(twin -> twin.spent.total()));
    if (excess == Excess.MERGE) {
      return config.merge(costliest);
    }
    if (costliest.spent.total() <= config.spent.total()) {
      return null;
    }
    there.remove(costliest);
    return config;
  }

  /** Those that are likely to dominate others go first. */
  private static int lightestFirst(Config one, Config other) {
    int bySpent = Integer.compare(one.spent.total(), other.spent.total());
    return bySpent != 0
        ? bySpent
        : Integer.compare(Marks.count(one.marks), Marks.count(other.marks));
  }
}
