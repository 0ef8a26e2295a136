package dev.lockbench.linearizability.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A point that some legal order of calls reaches: all that its future depends on. */
final class Config {
  /** Which moves are worth trying from here. */
  enum Stage {
    /** The last move overwrote the state and nothing saw it. To overwrite again would waste it. */
    UNSEEN,
    ORDINARY,
    /**
     * The call that is due is a write that may have been overwritten unseen, and can be skipped.
     */
    MAY_SKIP
  }

  final int position;
  final int state;
  final long[] marks;

  /** Of the used calls that neither read nor overwrite. It picks a bucket and decides nothing. */
  final int usedHash;

  final Spent spent;
  final Stage stage;

  int movesTried;
  boolean superseded;
  @Nullable Config nextInBucket;

  Config(int position, int state, long[] marks, int usedHash, Spent spent, Stage stage) {
    this.position = position;
    this.state = state;
    this.marks = marks;
    this.usedHash = usedHash;
    this.spent = spent;
    this.stage = stage;
  }

  /** Whether this can finish the history if another at the same position can. */
  boolean dominates(Config other) {
    return state == other.state
        && Marks.areWithin(marks, other.marks)
        && (stage == Stage.MAY_SKIP || other.stage != Stage.MAY_SKIP)
        && spent.isWithin(other.spent);
  }

  /** Whether the two differ at most in the unknown calls they spent. */
  boolean isTwin(Config other) {
    return state == other.state && Arrays.equals(marks, other.marks);
  }

  /** Dominates both twins, although no order of calls may reach it. */
  Config merge(Config twin) {
    boolean maySkip = stage == Stage.MAY_SKIP || twin.stage == Stage.MAY_SKIP;
    return new Config(
        position,
        state,
        marks,
        usedHash,
        spent.meet(twin.spent),
        maySkip ? Stage.MAY_SKIP : Stage.ORDINARY);
  }
}
