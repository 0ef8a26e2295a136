package dev.lockbench.reports.html;

import dev.lockbench.reports.ci.Check;
import dev.lockbench.reports.findings.Candidate;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.findings.Overview;
import dev.lockbench.reports.findings.Standing;
import dev.lockbench.reports.findings.Weakness;
import dev.lockbench.reports.findings.Workloads;
import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.Measurement;
import dev.lockbench.runformat.verify.Cell;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code index.html}. */
public final class ReportPage {
  /** A line of the first screen with its figures. */
  private record Answer(Overview.Row row, List<Entry> figures) {}

  /** A counterexample that is drawn without being asked for, and so is printed too. */
  private record Featured(Candidate candidate, String symptom, Cell cell) {}

  private ReportPage() {}

  public static void write(Path file, Findings findings) {
    Overview overview = Overview.of(findings);
    double fastest =
        Entry.Bar.widest(overview.rows().stream().flatMap(row -> row.result().stream()));
    Map<String, Object> view = new HashMap<>();
    view.put("overview", overview);
    view.put("answers", overview.rows().stream().map(row -> answer(row, fastest)).toList());
    view.put("day", findings.info().map(info -> info.started().replaceFirst("T.*", "")).orElse(""));
    view.put("required", Figures.series(findings.verify().required()));
    view.put("outcome", Check.outcome(Check.all(findings)).label());
    view.put("matrix", MatrixView.of(findings));
    view.put("featured", featured(findings));
    view.put(
        "workloads",
        Workloads.names(findings.bench()).stream()
            .map(name -> WorkloadView.of(findings, name))
            .toList());
    view.put(
        "load", findings.bench().loadSweeps().isEmpty() ? List.of() : SweepTables.load(findings));
    view.put(
        "lease",
        findings.bench().leaseSweeps().isEmpty() ? List.of() : SweepTables.lease(findings));
    view.put("method", MethodView.of(findings));
    view.put("data", Embedded.pack(ScriptData.of(findings)));
    view.put("timelines", Timelines.pack(findings));
    Page.REPORT.write(
        file,
        findings.candidates().size() == 1
            ? "Should we use " + findings.candidates().get(0).title() + "?"
            : "Which Redis lock should we use?",
        view);
  }

  private static Answer answer(Overview.Row row, double fastest) {
    Optional<Measurement> measured = row.result().map(BenchResult::measurement);
    return new Answer(
        row,
        List.of(
            measured.map(all -> Entry.throughput(all.throughput(), 0, fastest)).orElse(Entry.NONE),
            row.result().map(cell -> Entry.micros(cell.p99WaitMicros())).orElse(Entry.NONE),
            measured.map(all -> Entry.micros(all.acquire().maxMicros())).orElse(Entry.NONE),
            measured
                .map(all -> Entry.of(all.fairness().index(), Figures::index))
                .orElse(Entry.NONE)));
  }

  /** One for each broken lock; if none is broken, a limit of the best lock that has one. */
  private static List<Featured> featured(Findings findings) {
    List<Featured> all =
        findings.candidates().stream()
            .flatMap(
                one ->
                    Weakness.of(one).stream()
                        .limit(1)
                        .map(first -> new Featured(one, first.symptom(), first.cells().get(0))))
            .toList();
    List<Featured> broken =
        all.stream().filter(one -> one.candidate().standing() == Standing.BROKEN).toList();
    return broken.isEmpty() ? all.stream().limit(1).toList() : broken;
  }
}
