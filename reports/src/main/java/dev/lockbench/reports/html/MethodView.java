package dev.lockbench.reports.html;

import dev.lockbench.reports.findings.Candidate;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.findings.Gaps;
import dev.lockbench.reports.html.Table.Column;
import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.RunInfo;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.Measurement;
import dev.lockbench.runformat.verify.StrategyVerdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the run was made, and what it left out. */
record MethodView(
    List<Fact> facts,
    List<Described> strategies,
    Table coverage,
    Table settings,
    List<String> gaps) {
  record Fact(String label, String text) {}

  record Described(String title, String description, List<String> notes) {}

  static MethodView of(Findings findings) {
    return new MethodView(
        facts(findings),
        findings.candidates().stream().map(MethodView::describe).toList(),
        coverage(findings.verify().strategies()),
        settings(findings.bench().results()),
        Gaps.of(findings));
  }

  static List<Fact> facts(Findings findings) {
    return findings.info().map(MethodView::facts).orElse(List.of());
  }

  private static List<Fact> facts(RunInfo info) {
    List<Fact> facts =
        new ArrayList<>(
            List.of(
                new Fact("Command", info.commandLine()),
                new Fact(
                    "Started", info.started().replaceFirst("T([\\d:]+)(\\.\\d+)?Z", " $1 UTC"))));
    info.environment().forEach((label, text) -> facts.add(new Fact(label, text)));
    facts.add(new Fact("Cross-check", info.crossCheck()));
    return facts.stream().filter(fact -> !fact.text().isEmpty()).toList();
  }

  private static Described describe(Candidate candidate) {
    Stream<String> notes =
        Stream.concat(
            candidate.verdict().stream().flatMap(verdict -> verdict.notes().stream()),
            candidate.results().stream().flatMap(cell -> cell.notes().stream()));
    return new Described(
        candidate.title(),
        candidate.verdict().map(StrategyVerdict::description).orElse(""),
        notes.distinct().toList());
  }

  private static Table coverage(List<StrategyVerdict> verdicts) {
    return Table.of(
        "coverage",
        "Trials: a grade rests on the core schedules, and spare time goes to pairs of faults",
        verdicts,
        verdict -> "",
        List.of(
            Column.text("Strategy", StrategyVerdict::name),
            Column.text("Topology", StrategyVerdict::topology),
            Column.figure("Commands aimed at", "", one -> Entry.count(one.coverage().boundaries())),
            Column.figure("Core tried", "", one -> Entry.count(one.coverage().coreTried())),
            Column.figure("Core in all", "", one -> Entry.count(one.coverage().core())),
            Column.figure("Pairs tried", "", one -> Entry.count(one.coverage().pairsTried())),
            Column.figure("Pairs in all", "", one -> Entry.count(one.coverage().pairs())),
            Column.figure("Trials", "", one -> Entry.count(one.coverage().trials())),
            Column.figure("Took", "s", one -> seconds(one.seconds())),
            Column.text("Seed", one -> Long.toString(one.seed()))));
  }

  private static Table settings(List<BenchResult> results) {
    return Table.of(
        "settings",
        "Benchmarks as they ran",
        results,
        cell -> "",
        List.of(
            Column.text("Strategy", BenchResult::strategy),
            Column.text("Topology", BenchResult::topology),
            Column.text("Workload", BenchResult::workload),
            Column.figure(
                "Lease", "ms", cell -> Entry.of(cell.settings().leaseMillis(), Figures::millis)),
            Column.figure(
                "Wait", "ms", cell -> Entry.of(cell.settings().waitMillis(), Figures::millis)),
            Column.figure(
                "Warm-up",
                "s",
                cell ->
                    measurement(cell).map(all -> seconds(all.warmupSeconds())).orElse(Entry.NONE)),
            Column.figure(
                "Measured",
                "s",
                cell ->
                    measurement(cell)
                        .map(all -> seconds(all.measuredSeconds()))
                        .orElse(Entry.NONE)),
            Column.figure(
                "Iterations",
                "",
                cell ->
                    measurement(cell)
                        .map(all -> Entry.count(all.throughput().iterations().size()))
                        .orElse(Entry.NONE)),
            Column.figure(
                "Clients' CPU",
                "share",
                cell ->
                    measurement(cell)
                        .map(all -> Entry.of(all.generatorCpu(), Figures::percent))
                        .orElse(Entry.NONE))));
  }

  private static Optional<Measurement> measurement(BenchResult cell) {
    return Optional.ofNullable(cell.measurement());
  }

  private static Entry seconds(double seconds) {
    return Entry.of(seconds, value -> Figures.number(value) + " s");
  }
}
