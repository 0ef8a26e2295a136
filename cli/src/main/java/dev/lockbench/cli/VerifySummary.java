package dev.lockbench.cli;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Coverage;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A strategy's verdict as terminal text. */
final class VerifySummary {
  private VerifySummary() {}

  static String inOneLine(StrategyVerdict verdict) {
    List<Cell> breaking = verdict.cells().stream().filter(Cell::breaksLock).toList();
    List<Cell> corrupting =
        verdict.cells().stream()
            .filter(
                cell ->
                    cell.verdict() == Verdict.VIOLATED
                        && cell.property() == Property.GUARDED_WRITES)
            .toList();
    String why =
        switch (verdict.grade()) {
          case BROKEN -> "by " + faultsOf(breaking);
          case INCONCLUSIVE -> String.join("; ", verdict.missing());
          case LEASE_SAFE ->
              corrupting.isEmpty() ? "" : "loses writes under " + faultsOf(corrupting);
          case FENCED -> "loses no write under any fault";
        };
    return "%-18s %-13s %s".formatted(verdict.name(), verdict.grade().label(), why).stripTrailing();
  }

  static String inDetail(StrategyVerdict verdict, RunFolder folder) {
    List<String> lines = new ArrayList<>(matrix(verdict));
    lines.add("");
    verdict.cells().stream()
        .filter(cell -> cell.verdict() == Verdict.VIOLATED)
        .filter(cell -> verdict.grade() != Grade.BROKEN || cell.breaksLock())
        .sorted(Comparator.comparing(cell -> cell.property().weight()))
        .forEach(
            cell ->
                cell.counterexamples()
                    .forEach(
                        path ->
                            lines.add(
                                "%s:%s  %s"
                                    .formatted(
                                        cell.fault().label(),
                                        cell.property().label(),
                                        folder.counterexample(path).sentence()))));
    Coverage coverage = verdict.coverage();
    lines.add("");
    if (coverage.core() > 0) {
      lines.add(
          "Aimed at %d command boundaries: the fault struck in %d of %d core schedules, and %d of %d further pairs were tried."
              .formatted(
                  coverage.boundaries(),
                  coverage.coreTried(),
                  coverage.core(),
                  coverage.pairsTried(),
                  coverage.pairs()));
    }
    lines.add(
        String.format(Locale.ROOT, "%d trials in %.1f s.", coverage.trials(), verdict.seconds()));
    lines.add(
        "%s on %s is %s: %s."
            .formatted(
                verdict.name(),
                verdict.topology(),
                verdict.grade().label(),
                verdict.grade().meaning()));
    verdict.missing().forEach(reason -> lines.add("  " + reason));
    return String.join("\n", lines).replaceAll("\n{3,}", "\n\n").strip() + "\n";
  }

  /** A row for each fault and a column for each property, leaving out those that never apply. */
  private static List<String> matrix(StrategyVerdict verdict) {
    List<Cell> tested =
        verdict.cells().stream()
            .filter(cell -> cell.verdict() == Verdict.HELD || cell.verdict() == Verdict.VIOLATED)
            .toList();
    List<Property> properties = tested.stream().map(Cell::property).distinct().sorted().toList();
    List<String> lines = new ArrayList<>();
    if (!tested.isEmpty()) {
      lines.add(row("fault", properties, Property::label));
    }
    for (Fault fault : tested.stream().map(Cell::fault).distinct().toList()) {
      Map<Property, Cell> cells =
          verdict.cells().stream()
              .filter(cell -> cell.fault() == fault)
              .collect(Collectors.toMap(Cell::property, cell -> cell));
      boolean emulated = cells.values().stream().anyMatch(Cell::emulated);
      lines.add(
          row(
              fault.label() + (emulated ? " (emulated)" : ""),
              properties,
              property -> mark(Objects.requireNonNull(cells.get(property)).verdict())));
    }
    return lines;
  }

  private static String row(
      String head, List<Property> properties, Function<Property, String> text) {
    String cells =
        properties.stream()
            .map(
                property ->
                    ("%-" + Math.max(8, property.label().length()) + "s")
                        .formatted(text.apply(property)))
            .collect(Collectors.joining(" "));
    return "%-22s %s".formatted(head, cells).stripTrailing();
  }

  private static String mark(Verdict verdict) {
    return switch (verdict) {
      case HELD -> "held";
      case VIOLATED -> "VIOLATED";
      case INCONCLUSIVE -> "?";
      case NOT_APPLICABLE -> "-";
    };
  }

  private static String faultsOf(List<Cell> cells) {
    return cells.stream()
        .map(cell -> cell.fault().label())
        .distinct()
        .collect(Collectors.joining(", "));
  }
}
