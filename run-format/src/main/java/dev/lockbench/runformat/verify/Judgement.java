package dev.lockbench.runformat.verify;

import dev.lockbench.runformat.Labelled;
import java.util.Comparator;
import java.util.List;

/**
 * Whether a strategy meets what was required of it.
 *
 * @param reasons a line for each thing that kept it from passing
 * @param violations the violated cells among those things
 */
public record Judgement(Outcome outcome, List<String> reasons, List<Cell> violations) {
  public static final Judgement PASSED = new Judgement(Outcome.PASSED, List.of(), List.of());

  /** Best first: a later outcome outranks an earlier one. */
  public enum Outcome implements Labelled {
    PASSED,
    INCONCLUSIVE,
    VIOLATED
  }

  /** The worst outcome of all, with every reason once. */
  public static Judgement worstOf(List<Judgement> all) {
    return new Judgement(
        all.stream().map(Judgement::outcome).max(Comparator.naturalOrder()).orElse(Outcome.PASSED),
        all.stream().flatMap(one -> one.reasons.stream()).distinct().toList(),
        all.stream().flatMap(one -> one.violations.stream()).distinct().toList());
  }

  static Judgement violatedBy(List<Cell> cells) {
    return new Judgement(Outcome.VIOLATED, cells.stream().map(Cell::describe).toList(), cells);
  }

  public static Judgement inconclusive(String reason) {
    return new Judgement(Outcome.INCONCLUSIVE, List.of(reason), List.of());
  }
}
