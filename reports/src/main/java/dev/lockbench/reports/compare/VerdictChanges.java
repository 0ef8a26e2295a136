package dev.lockbench.reports.compare;

import dev.lockbench.reports.compare.Change.Kind;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Coverage;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares one strategy's grade, cells and coverage. */
final class VerdictChanges {
  static final String ABSENT = "not run";

  private VerdictChanges() {}

  static List<Change> between(
      String title, Optional<StrategyVerdict> baseline, Optional<StrategyVerdict> later) {
    if (baseline.isPresent() && later.isPresent()) {
      return between(title, baseline.get(), later.get());
    }
    return baseline
        .map(one -> new Change(Kind.LOST, title, "grade", one.grade().label(), ABSENT, ""))
        .or(
            () ->
                later.map(
                    one -> new Change(Kind.NEW, title, "grade", ABSENT, one.grade().label(), "")))
        .stream()
        .toList();
  }

  private static List<Change> between(String title, StrategyVerdict before, StrategyVerdict after) {
    List<Change> changes = new ArrayList<>();
    changes.add(
        new Change(
            kind(before.grade(), after.grade()),
            title,
            "grade",
            before.grade().label(),
            after.grade().label(),
            String.join("; ", after.missing())));
    // Once a lock is broken its budget drops trials, and not the same ones each time.
    boolean cutShort = before.grade() == Grade.BROKEN && after.grade() == Grade.BROKEN;
    if (isWhole(before.coverage()) && !isWhole(after.coverage())) {
      changes.add(
          new Change(
              cutShort ? Kind.UNCLEAR : Kind.LOST,
              title,
              "core schedules",
              "all",
              after.coverage().coreTried() + " of " + after.coverage().core(),
              ""));
    }
    for (Cell old : before.cells()) {
      Optional<Cell> now = find(after, old.fault(), old.property());
      Verdict verdict = now.map(Cell::verdict).orElse(Verdict.NOT_APPLICABLE);
      Kind kind = kind(old.verdict(), verdict);
      boolean open = List.of(old.verdict(), verdict).contains(Verdict.INCONCLUSIVE);
      if (cutShort && open && kind.regression() && wasTried(old.fault(), after)) {
        kind = Kind.UNCLEAR;
      }
      if (kind != Kind.SAME && !isLeftToRecovery(old, after)) {
        changes.add(
            new Change(
                kind,
                title,
                old.label(),
                old.verdict().label(),
                now.map(cell -> cell.verdict().label()).orElse(ABSENT),
                now.map(Cell::note).orElse("")));
      }
    }
    for (Cell now : after.cells()) {
      if (now.verdict() == Verdict.VIOLATED
          && find(before, now.fault(), now.property()).isEmpty()) {
        changes.add(
            new Change(Kind.NEW, title, now.label(), ABSENT, now.verdict().label(), now.note()));
      }
    }
    return changes;
  }

  private static Kind kind(Grade before, Grade after) {
    if (before == after) {
      return Kind.SAME;
    } else if (after == Grade.INCONCLUSIVE) {
      return Kind.LOST;
    }
    return after.compareTo(before) < 0 ? Kind.WORSE : Kind.BETTER;
  }

  private static Kind kind(Verdict before, Verdict after) {
    if (before == after) {
      return Kind.SAME;
    }
    return switch (after) {
      case VIOLATED -> Kind.WORSE;
      case HELD -> before == Verdict.VIOLATED ? Kind.BETTER : Kind.NEW;
      case INCONCLUSIVE, NOT_APPLICABLE ->
          before == Verdict.HELD || before == Verdict.VIOLATED ? Kind.LOST : Kind.SAME;
    };
  }

  private static boolean wasTried(Fault fault, StrategyVerdict strategy) {
    return strategy.cells().stream().anyMatch(cell -> cell.fault() == fault && cell.trials() > 0);
  }

  /** Two runs of the same lock can differ in this way. */
  private static boolean isLeftToRecovery(Cell old, StrategyVerdict after) {
    Fault fault = old.fault();
    return old.verdict() == Verdict.HELD
        && old.property().yieldsToRecoveryUnder(fault)
        && find(after, fault, old.property())
            .filter(cell -> cell.verdict() == Verdict.NOT_APPLICABLE)
            .isPresent()
        && find(after, fault, Property.RECOVERY).filter(cell -> cell.trials() > 0).isPresent();
  }

  private static boolean isWhole(Coverage coverage) {
    return coverage.coreTried() >= coverage.core();
  }

  private static Optional<Cell> find(StrategyVerdict strategy, Fault fault, Property property) {
    return strategy.cells().stream()
        .filter(cell -> cell.fault() == fault && cell.property() == property)
        .findFirst();
  }
}
