package dev.lockbench.reports.compare;

import dev.lockbench.reports.compare.Change.Kind;
import dev.lockbench.reports.findings.Candidate;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.RunFormatException;
import dev.lockbench.runformat.bench.BenchResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A later run held against a baseline.
 *
 * @param changes gravest first
 */
public record Comparison(Findings baseline, Findings later, Margins margins, List<Change> changes) {

  public static Comparison of(RunFolder baselineFolder, RunFolder laterFolder, Margins margins) {
    Findings baseline = Findings.read(baselineFolder);
    Findings later = Findings.read(laterFolder);
    if (baseline.candidates().isEmpty()) {
      throw new RunFormatException(
          baselineFolder.path() + " holds no results; take a finished run as the baseline");
    }
    List<Change> changes = new ArrayList<>();
    if (!later.complete()) {
      changes.add(
          new Change(
              Kind.LOST,
              "all",
              "the run",
              baseline.complete() ? "finished" : "interrupted",
              "interrupted",
              ""));
    }
    SpeedChanges speed = new SpeedChanges(baseline.bench(), later.bench(), margins);
    Stream<Candidate> added =
        later.candidates().stream()
            .filter(one -> baseline.candidate(one.name(), one.topology()).isEmpty());
    for (Candidate one : Stream.concat(baseline.candidates().stream(), added).toList()) {
      String title = one.name() + " (" + one.topology() + ")";
      Optional<Candidate> before = baseline.candidate(one.name(), one.topology());
      Optional<Candidate> after = later.candidate(one.name(), one.topology());
      changes.addAll(
          VerdictChanges.between(
              title, before.flatMap(Candidate::verdict), after.flatMap(Candidate::verdict)));
      for (String workload : workloads(before, after)) {
        changes.addAll(
            speed.between(
                title,
                workload,
                before.flatMap(old -> old.result(workload)),
                after.flatMap(now -> now.result(workload))));
      }
      sweeps(baseline, one)
          .filter(sweep -> sweeps(later, one).noneMatch(sweep::equals))
          .forEach(
              sweep ->
                  changes.add(
                      new Change(Kind.LOST, title, sweep, "run", VerdictChanges.ABSENT, "")));
    }
    changes.sort(Comparator.comparing(Change::kind));
    return new Comparison(baseline, later, margins, List.copyOf(changes));
  }

  public boolean regressed() {
    return changes.stream().anyMatch(change -> change.kind().regression());
  }

  /** The outcome in one sentence. */
  public String summary() {
    List<String> counts =
        Stream.of(Kind.values())
            .filter(kind -> count(kind) > 0)
            .map(kind -> count(kind) + " " + (kind == Kind.SAME ? "the same" : kind.label()))
            .toList();
    return (regressed() ? "Regression: " : "No regression: ")
        + (counts.isEmpty() ? "nothing changed" : Figures.series(counts))
        + ".";
  }

  private long count(Kind kind) {
    return changes.stream().filter(change -> change.kind() == kind).count();
  }

  private static List<String> workloads(Optional<Candidate> before, Optional<Candidate> after) {
    return Stream.concat(before.stream(), after.stream())
        .flatMap(one -> one.results().stream())
        .map(BenchResult::workload)
        .distinct()
        .toList();
  }

  private static Stream<String> sweeps(Findings run, Candidate of) {
    return Stream.concat(
        run.bench().loadSweeps().stream()
            .filter(one -> of.is(one.strategy(), one.topology()))
            .map(one -> "load sweep on " + one.workload()),
        run.bench().leaseSweeps().stream()
            .filter(one -> of.is(one.strategy(), one.topology()))
            .map(one -> "lease sweep"));
  }
}
