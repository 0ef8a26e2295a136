package dev.lockbench.linearizability;

import dev.lockbench.linearizability.engine.Budget;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.Values;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Counts the keys on which two checkers agree. */
public final class Agreement {
  /** So that one hard key does not use up the time of the rest. */
  private static final int HARD_KEYS = 4;

  private final Checker ours;
  private final Checker theirs;
  private final Duration perKey;
  private final Budget budget;
  private final List<String> disagreements = new ArrayList<>();
  private int valid;
  private int invalid;
  private int undecided;

  /** The limit is for all histories together, and starts now. */
  public Agreement(Checker ours, Checker theirs, Duration limit) {
    this.ours = ours;
    this.theirs = theirs;
    this.perKey = limit.dividedBy(HARD_KEYS);
    this.budget = new Budget(limit);
  }

  public void add(History history) {
    ours.validate(history);
    for (Calls calls : history.byKey()) {
      Result first = ours.check(calls, turn());
      Result second = theirs.check(calls, turn());
      if (first instanceof Result.Unknown || second instanceof Result.Unknown) {
        undecided++;
      } else if (!first.verdict().equals(second.verdict())) {
        disagreements.add(
            "%s, key %s: %s against %s"
                .formatted(
                    history.source(), Values.show(calls.key()), first.verdict(), second.verdict()));
      } else if (first instanceof Result.Valid) {
        valid++;
      } else {
        invalid++;
      }
    }
  }

  /** The keys that both found valid. */
  public int valid() {
    return valid;
  }

  /** The keys that both found invalid. */
  public int invalid() {
    return invalid;
  }

  /** The keys on which either ran out of time or memory. */
  public int undecided() {
    return undecided;
  }

  /** Each names the history, the key, our verdict and theirs. */
  public List<String> disagreements() {
    return List.copyOf(disagreements);
  }

  private Budget turn() {
    return budget.remaining().compareTo(perKey) < 0 ? budget : new Budget(perKey);
  }
}
