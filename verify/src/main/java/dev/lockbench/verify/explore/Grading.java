package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Verdict;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** From cells to a grade. */
final class Grading {
  private Grading() {}

  /** A Redis that we may not restart cannot show that a lock protects data through a restart. */
  static Grade grade(List<Cell> cells, boolean ownsServers) {
    if (cells.stream().anyMatch(Cell::breaksLock)) {
      return Grade.BROKEN;
    }
    if (!missing(cells).isEmpty()) {
      return Grade.INCONCLUSIVE;
    }
    boolean guards =
        cells.stream()
            .filter(cell -> cell.property() == Property.GUARDED_WRITES)
            .allMatch(
                cell -> cell.verdict() == Verdict.HELD || cell.verdict() == Verdict.NOT_APPLICABLE);
    return guards && ownsServers ? Grade.FENCED : Grade.LEASE_SAFE;
  }

  /** What keeps a lock that is not broken from being lease-safe: a line for each reason. */
  static List<String> missing(List<Cell> cells) {
    Map<String, Set<String>> byReason = new LinkedHashMap<>();
    for (Cell cell : cells) {
      if (cell.verdict() == Verdict.INCONCLUSIVE
          && cell.property().weight() == Property.Weight.REQUIRED
          && !cell.fault().losesData()) {
        byReason
            .computeIfAbsent(cell.note(), reason -> new LinkedHashSet<>())
            .add(cell.fault().label());
      }
    }
    boolean untested = cells.stream().noneMatch(cell -> cell.verdict() == Verdict.HELD);
    return byReason.entrySet().stream()
        .map(
            reason ->
                (byReason.size() == 1 && untested
                        ? ""
                        : String.join(", ", reason.getValue()) + ": ")
                    + reason.getKey())
        .toList();
  }
}
