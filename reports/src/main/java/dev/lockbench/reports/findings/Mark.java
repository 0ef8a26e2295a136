package dev.lockbench.reports.findings;

import dev.lockbench.runformat.Labelled;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Property;
import java.util.Comparator;
import java.util.List;

/**
 * What cells mean for the choice of a lock, gravest first. Each has a sign that needs no colour.
 */
public enum Mark implements Labelled {
  BREAKS("✕", "breaks the lock"),
  LIMIT("▲", "fails, but only past the lease or when Redis forgets"),
  INCONCLUSIVE("?", "too little evidence"),
  ADVISORY("i", "safe, with an advisory finding"),
  HELD("✓", "held"),
  NOT_APPLICABLE("–", "does not apply"),
  UNTESTED("·", "not tested");

  private final String sign;
  private final String meaning;

  Mark(String sign, String meaning) {
    this.sign = sign;
    this.meaning = meaning;
  }

  public static Mark of(Cell cell) {
    boolean advisory = cell.property().weight() == Property.Weight.ADVISORY;
    return switch (cell.verdict()) {
      case VIOLATED -> advisory ? ADVISORY : cell.breaksLock() ? BREAKS : LIMIT;
      case INCONCLUSIVE -> INCONCLUSIVE;
      case HELD -> HELD;
      case NOT_APPLICABLE -> NOT_APPLICABLE;
    };
  }

  /** The gravest mark. An advisory property counts only where it is violated. */
  public static Mark of(List<Cell> cells) {
    List<Cell> telling =
        cells.stream()
            .filter(
                cell ->
                    cell.property().weight() != Property.Weight.ADVISORY || of(cell) == ADVISORY)
            .toList();
    return (telling.isEmpty() ? cells : telling)
        .stream().map(Mark::of).min(Comparator.naturalOrder()).orElse(UNTESTED);
  }

  public String sign() {
    return sign;
  }

  public String meaning() {
    return meaning;
  }
}
