package dev.lockbench.reports.html;

import dev.lockbench.reports.findings.Candidate;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.html.Table.Column;
import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.bench.LeaseSweep;
import dev.lockbench.runformat.bench.LoadSweep;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A sweep's conclusion for each strategy, and the steps that led to it. */
record SweepTables(Table summary, Table steps) {

  /** A row about a candidate. */
  private record Of<T>(Candidate candidate, T item) {}

  static SweepTables load(Findings findings) {
    List<Of<LoadSweep>> sweeps =
        byStanding(
            findings, findings.bench().loadSweeps(), LoadSweep::strategy, LoadSweep::topology);
    List<Of<LoadSweep.Step>> steps =
        sweeps.stream()
            .flatMap(
                row -> row.item().steps().stream().map(step -> new Of<>(row.candidate(), step)))
            .toList();
    double highest =
        sweeps.stream().mapToDouble(row -> row.item().maxRateWithinTarget()).reduce(1, Math::max);
    return new SweepTables(
        table(
            "load",
            "The highest offered rate that met the target, in acquisitions a second",
            sweeps,
            List.of(
                Column.text("Workload", LoadSweep::workload),
                Column.figure("p99 target", "µs", sweep -> Entry.micros(sweep.p99TargetMicros())),
                Column.figure(
                    "Highest rate",
                    "ops/s",
                    sweep -> highestRate(sweep.maxRateWithinTarget(), highest)))),
        table(
            "load-steps",
            "Each offered rate",
            steps,
            List.of(
                Column.figure("Offered", "ops/s", step -> Entry.number(step.offeredPerSecond())),
                Column.figure("Achieved", "ops/s", step -> Entry.number(step.achievedPerSecond())),
                Column.figure("p50", "µs", step -> Entry.micros(step.latency().p50Micros())),
                Column.figure("p99", "µs", step -> Entry.micros(step.latency().p99Micros())),
                Column.figure("Maximum", "µs", step -> Entry.micros(step.latency().maxMicros())),
                Column.figure("Unserved", "", step -> Entry.count(step.unserved())),
                Column.figure("Timeouts", "", step -> Entry.count(step.calls().timeouts())),
                Column.figure("Errors", "", step -> Entry.count(step.calls().errors())),
                Column.text("Target", SweepTables::outcome))));
  }

  static SweepTables lease(Findings findings) {
    List<Of<LeaseSweep>> sweeps =
        byStanding(
            findings, findings.bench().leaseSweeps(), LeaseSweep::strategy, LeaseSweep::topology);
    List<Of<LeaseSweep.Step>> steps =
        sweeps.stream()
            .flatMap(
                row -> row.item().steps().stream().map(step -> new Of<>(row.candidate(), step)))
            .toList();
    return new SweepTables(
        table(
            "lease",
            "The lease to take",
            sweeps,
            List.of(
                Column.figure(
                    "Median hold",
                    "ms",
                    sweep -> Entry.of(sweep.holdMedianMillis(), Figures::millis)),
                Column.figure(
                    "p99 hold", "ms", sweep -> Entry.of(sweep.holdP99Millis(), Figures::millis)),
                Column.figure(
                    "Lease",
                    "ms",
                    sweep -> Entry.of(sweep.recommendedLeaseMillis(), Figures::millis)),
                Column.text("Advice", LeaseSweep::advice))),
        table(
            "lease-steps",
            "Each lease",
            steps,
            List.of(
                Column.figure("Lease", "ms", step -> Entry.of(step.leaseMillis(), Figures::millis)),
                Column.figure("Holds", "", step -> Entry.count(step.holds())),
                Column.figure(
                    "Overrun", "share", step -> Entry.of(step.overrunShare(), Figures::percent)),
                Column.figure(
                    "Blocked by a crash",
                    "ms",
                    step -> Entry.of(step.crashBlockMillis(), Figures::millis)))));
  }

  private static Entry highestRate(double rate, double full) {
    return Entry.of(rate, value -> value > 0 ? Figures.number(value) : "none")
        .with(Entry.Bar.scaled(rate, rate, rate, 0, full));
  }

  private static String outcome(LoadSweep.Step step) {
    String met = step.withinTarget() ? "met" : "missed";
    return (step.calls().overlaps() > 0 ? "void" : met) + (step.saturated() ? ", saturated" : "");
  }

  private static <T> List<Of<T>> byStanding(
      Findings findings,
      List<T> sweeps,
      Function<T, String> strategy,
      Function<T, String> topology) {
    return sweeps.stream()
        .map(
            sweep ->
                new Of<>(
                    findings.candidate(strategy.apply(sweep), topology.apply(sweep)).orElseThrow(),
                    sweep))
        .sorted(Comparator.comparing(row -> row.candidate().standing()))
        .toList();
  }

  private static <T> Table table(
      String file, String caption, List<Of<T>> rows, List<Column<T>> columns) {
    Function<Of<T>, String> grade = row -> row.candidate().standing().label();
    Stream<Column<Of<T>>> lead =
        Stream.of(
            Column.text("Strategy", row -> row.candidate().title()),
            Column.words("Grade", grade.andThen(label -> Entry.badge(label, label))));
    Stream<Column<Of<T>>> rest =
        columns.stream()
            .map(column -> new Column<>(column.heading(), row -> column.entry().apply(row.item())));
    return Table.of(file, caption, rows, grade, Stream.concat(lead, rest).toList());
  }
}
