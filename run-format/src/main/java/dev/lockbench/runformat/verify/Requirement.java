package dev.lockbench.runformat.verify;

import dev.lockbench.runformat.Labelled;
import java.util.List;

/** One item of {@code --require}. */
public sealed interface Requirement {
  /** As the user writes it. */
  String label();

  Judgement judge(StrategyVerdict strategy);

  /** Reads a grade, or a cell as {@code FAULT:PROPERTY}. */
  static Requirement parse(String text) {
    String[] parts = text.split(":", 2);
    if (parts.length == 2) {
      return new CellHolds(
          Labelled.parse("fault", parts[0], List.of(Fault.values())),
          Labelled.parse("property", parts[1], List.of(Property.values())));
    }
    try {
      return new GradeAtLeast(
          Labelled.parse("requirement", text, List.of(Grade.LEASE_SAFE, Grade.FENCED)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() + " A single cell is written like failover:exclusion.", e);
    }
  }

  /** The strategy earns this grade or a better one. */
  record GradeAtLeast(Grade grade) implements Requirement {
    @Override
    public String label() {
      return grade.label();
    }

    @Override
    public Judgement judge(StrategyVerdict strategy) {
      List<Cell> against = strategy.cells().stream().filter(this::isRefutedBy).toList();
      if (!against.isEmpty()) {
        return Judgement.violatedBy(against);
      }
      if (strategy.grade().compareTo(grade) >= 0) {
        return Judgement.PASSED;
      }
      if (strategy.grade() == Grade.BROKEN) {
        return new Judgement(Judgement.Outcome.VIOLATED, List.of("graded broken"), List.of());
      }
      String why =
          strategy.grade() == Grade.LEASE_SAFE
              ? "guarded-writes was not shown to hold under every fault"
              : String.join("; ", strategy.missing());
      return Judgement.inconclusive(
          "too little evidence for " + label() + (why.isEmpty() ? "" : ": " + why));
    }

    private boolean isRefutedBy(Cell cell) {
      return cell.breaksLock()
          || (grade == Grade.FENCED
              && cell.verdict() == Verdict.VIOLATED
              && cell.property().weight() == Property.Weight.FENCED);
    }
  }

  /** This property holds under this fault, with evidence. */
  record CellHolds(Fault fault, Property property) implements Requirement {
    @Override
    public String label() {
      return fault.label() + ":" + property.label();
    }

    @Override
    public Judgement judge(StrategyVerdict strategy) {
      List<Judgement> found =
          strategy.cells().stream()
              .filter(cell -> cell.fault() == fault && cell.property() == property)
              .map(CellHolds::judgeCell)
              .toList();
      return found.isEmpty()
          ? Judgement.inconclusive(label() + " was not tested")
          : Judgement.worstOf(found);
    }

    private static Judgement judgeCell(Cell cell) {
      return switch (cell.verdict()) {
        case HELD -> Judgement.PASSED;
        case VIOLATED -> Judgement.violatedBy(List.of(cell));
        case INCONCLUSIVE, NOT_APPLICABLE -> Judgement.inconclusive(cell.describe());
      };
    }
  }
}
