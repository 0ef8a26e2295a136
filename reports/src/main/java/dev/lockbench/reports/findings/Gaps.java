package dev.lockbench.reports.findings;

import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.StrategyVerdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a run did not test, a sentence each. */
public final class Gaps {
  private Gaps() {}

  public static List<String> of(Findings findings) {
    List<String> gaps = new ArrayList<>();
    if (!findings.unreached().isEmpty()) {
      gaps.add("No results for " + Figures.series(findings.unreached()) + ".");
    }
    List<String> topologies =
        findings.verified().stream().map(Candidate::topology).distinct().toList();
    gaps.add(
        topologies.isEmpty()
            ? "Safety: no lock was tried under faults. Run lockbench verify."
            : "Topologies other than the one beside each grade (here "
                + Figures.series(topologies)
                + "). Libraries take other code paths on each.");
    gaps.addAll(
        shared(
            findings,
            "Not tried under faults",
            one ->
                topologies.isEmpty() || one.verdict().isPresent()
                    ? List.of()
                    : List.of("the topology " + one.topology())));
    gaps.addAll(shared(findings, "Faults left out", one -> faultsMarked(one, Mark.UNTESTED)));
    gaps.addAll(
        shared(
            findings,
            "Faults with too little evidence",
            one -> faultsMarked(one, Mark.INCONCLUSIVE)));
    gaps.addAll(
        shared(
            findings, "Faults that do not apply", one -> faultsMarked(one, Mark.NOT_APPLICABLE)));
    gaps.addAll(
        shared(
            findings,
            "Faults imitated on the lock's keys, not done to the server",
            one ->
                one.cells().stream()
                    .filter(Cell::emulated)
                    .map(Cell::fault)
                    .distinct()
                    .sorted()
                    .map(Fault::label)
                    .toList()));
    for (Candidate one : findings.candidates()) {
      one.verdict()
          .map(StrategyVerdict::missing)
          .orElse(List.of())
          .forEach(why -> gaps.add(one.title() + ": " + why));
      one.results().stream()
          .filter(cell -> cell.outcome() != BenchResult.Outcome.MEASURED)
          .forEach(
              cell ->
                  gaps.add(
                      one.title()
                          + " has no figure for "
                          + cell.workload()
                          + " ("
                          + cell.outcome().label()
                          + "): "
                          + cell.reason()));
    }
    gaps.add(
        findings.bench().results().isEmpty()
            ? "Speed: no lock was measured. Run lockbench bench."
            : "Other machines, networks and workloads, where the figures and the ranking can differ.");
    return gaps;
  }

  private static List<String> faultsMarked(Candidate candidate, Mark mark) {
    List<String> faults =
        Arrays.stream(Fault.values())
            .filter(
                fault -> candidate.verdict().isPresent() && Mark.of(candidate.cells(fault)) == mark)
            .map(fault -> fault == Fault.NONE ? "running without a fault" : fault.label())
            .toList();
    return faults.size() == Fault.values().length ? List.of("all") : faults;
  }

  /** One sentence for all the candidates that have the same gap. */
  private static List<String> shared(
      Findings findings, String gap, Function<Candidate, List<String>> items) {
    return findings.candidates().stream()
        .collect(
            Collectors.groupingBy(
                items,
                LinkedHashMap::new,
                Collectors.mapping(Candidate::title, Collectors.toList())))
        .entrySet()
        .stream()
        .filter(group -> !group.getKey().isEmpty())
        .map(
            group ->
                gap
                    + ": "
                    + Figures.series(group.getKey())
                    + ", for "
                    + Figures.series(group.getValue())
                    + ".")
        .toList();
  }
}
