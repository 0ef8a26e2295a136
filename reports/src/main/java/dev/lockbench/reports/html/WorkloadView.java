package dev.lockbench.reports.html;

import dev.lockbench.reports.findings.Candidate;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.findings.Overview;
import dev.lockbench.reports.findings.Workloads;
import dev.lockbench.reports.html.Table.Column;
import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.Costs;
import dev.lockbench.runformat.bench.Fairness;
import dev.lockbench.runformat.bench.Latency;
import dev.lockbench.runformat.bench.Measurement;
import dev.lockbench.runformat.bench.Throughput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The tables of one workload.
 *
 * @param remarks why a row has no figure, and the first error of each that had any
 */
record WorkloadView(
    String name,
    String shape,
    boolean headline,
    Table throughput,
    List<Timing> timings,
    Table fairness,
    Table costs,
    List<String> remarks) {
  private static final int MAX_THREAD_COLUMNS = 32;

  /** A table of percentiles; {@code field} names its curve in a measurement. */
  record Timing(String field, String title, Table table) {}

  /** A row of every table: a lock with its grade, or the ceiling. */
  private record Line(String title, String grade, BenchResult cell) {
    Entry entry(Function<Measurement, Entry> entry) {
      return Optional.ofNullable(cell.measurement()).map(entry).orElse(Entry.NONE);
    }

    String badge() {
      return cell.outcome() == BenchResult.Outcome.VOID ? "void" : grade;
    }

    String style() {
      return cell.outcome() == BenchResult.Outcome.VOID ? "void struck" : grade;
    }
  }

  static WorkloadView of(Findings findings, String name) {
    List<Line> locks =
        findings.candidates().stream()
            .sorted(
                Comparator.comparing(Candidate::standing)
                    .thenComparingDouble(one -> -one.rate(name)))
            .flatMap(
                one ->
                    one
                        .result(name)
                        .map(cell -> new Line(one.title(), one.standing().label(), cell))
                        .stream())
            .toList();
    Stream<Line> ceilings =
        findings.bench().results().stream()
            .filter(cell -> cell.ceiling() && cell.workload().equals(name))
            .map(cell -> new Line("Two PINGs (" + cell.topology() + ")", "ceiling", cell));
    List<Line> all = Stream.concat(ceilings, locks.stream()).toList();
    List<Timing> timings =
        Stream.of(
                timing(name, "acquire", "Acquire", locks, Measurement::acquire),
                timing(name, "release", "Release", locks, Measurement::release),
                timing(name, "handOff", "Hand-off", locks, Measurement::handOff))
            .filter(timing -> !timing.table().rows().isEmpty())
            .toList();
    return new WorkloadView(
        name,
        Workloads.describe(findings.bench(), name),
        name.equals(findings.headline()),
        throughput(findings, name, all),
        timings,
        fairness(name, locks),
        costs(name, all),
        all.stream().flatMap(WorkloadView::remarks).toList());
  }

  private static Table throughput(Findings findings, String name, List<Line> lines) {
    List<Throughput> rates =
        lines.stream()
            .flatMap(line -> Stream.ofNullable(line.cell().measurement()))
            .map(Measurement::throughput)
            .toList();
    double full = Entry.Bar.widest(lines.stream().map(Line::cell));
    String level =
        rates.stream().findFirst().map(rate -> Figures.percent(rate.confidence())).orElse("");
    return table(
        name + "-throughput",
        "Throughput: acquire and release pairs a second, with the "
            + level
            + " confidence interval of the mean",
        lines,
        List.of(
            Column.figure(
                "Throughput",
                "ops/s",
                line ->
                    line.entry(
                        all ->
                            Entry.throughput(
                                all.throughput(),
                                findings
                                    .bench()
                                    .ceilingOf(line.cell())
                                    .map(BenchResult::opsPerSecond)
                                    .orElse(0.0),
                                full))),
            measured(level + " low", "ops/s", all -> Entry.number(all.throughput().low())),
            measured(level + " high", "ops/s", all -> Entry.number(all.throughput().high())),
            measured(
                "Of ceiling", "share", all -> Entry.of(all.shareOfCeiling(), Figures::percent)),
            Column.text("Flags", line -> Overview.doubts(line.cell()))));
  }

  private static Timing timing(
      String name,
      String field,
      String title,
      List<Line> lines,
      Function<Measurement, Latency> latency) {
    List<Line> timed =
        lines.stream()
            .filter(
                line ->
                    line.cell().measurement() != null
                        && latency.apply(line.cell().measurement()).count() > 0)
            .toList();
    return new Timing(
        field,
        title,
        table(
            name + "-" + field,
            title + " times; a percentile with too few samples is left out",
            timed,
            List.of(
                percentile("p50", 2, latency, Latency::p50Micros),
                percentile("p90", 10, latency, Latency::p90Micros),
                percentile("p99", 100, latency, Latency::p99Micros),
                percentile("p99.9", 1_000, latency, Latency::p999Micros),
                percentile("p99.99", 10_000, latency, Latency::p9999Micros),
                percentile("Maximum", 1, latency, Latency::maxMicros),
                measured("Samples", "", all -> Entry.count(latency.apply(all).count())))));
  }

  private static Table fairness(String name, List<Line> lines) {
    return table(
        name + "-fairness",
        "Fairness and failed calls: Jain's index is 1 when all threads get the same; each small column is one thread's grants",
        lines,
        List.of(
            measured(
                "Jain's index",
                "",
                all ->
                    Entry.of(all.fairness().index(), Figures::index)
                        .withColumns(heights(all.fairness()))),
            measured(
                "Worst thread against the mean",
                "share",
                all -> Entry.of(all.fairness().leastShare(), Figures::percent)),
            measured("Timeouts", "", all -> Entry.count(all.calls().timeouts())),
            measured("Errors", "", all -> Entry.count(all.calls().errors())),
            measured("Leases overrun", "", all -> Entry.count(all.calls().overruns())),
            measured("Two holders", "", all -> Entry.count(all.calls().overlaps()))));
  }

  private static Table costs(String name, List<Line> lines) {
    return table(
        name + "-cost",
        "Cost to Redis: commands (those in scripts too), bytes and CPU for one acquisition",
        lines,
        List.of(
            cost("Commands", "", costs -> Entry.number(costs.commandsPerOp())),
            cost("Bytes", "", costs -> Entry.number(costs.bytesPerOp())),
            cost("Server CPU", "µs", costs -> Entry.micros(costs.serverCpuMicrosPerOp())),
            cost("Connections", "", costs -> Entry.count(costs.connections())),
            cost("Keys left", "", costs -> Entry.count(costs.keysLeft())),
            cost("Left for ever", "", costs -> Entry.count(costs.keysLeftForever()))));
  }

  /** Every table carries the grade, so that no figure is exported without it. */
  private static Table table(
      String file, String caption, List<Line> lines, List<Column<Line>> figures) {
    List<Column<Line>> columns = new ArrayList<>();
    columns.add(Column.text("Strategy", Line::title));
    columns.add(Column.words("Grade", line -> Entry.badge(line.badge(), line.badge())));
    columns.addAll(figures);

    return Table.of(file, caption, lines, Line::style, columns);
  }

  private static Column<Line> measured(
      String title, String unit, Function<Measurement, Entry> entry) {
    return Column.figure(title, unit, line -> line.entry(entry));
  }

  private static Column<Line> percentile(
      String title,
      long samplesNeeded,
      Function<Measurement, Latency> latency,
      ToDoubleFunction<Latency> micros) {
    return measured(
        title,
        "µs",
        latency.andThen(
            times ->
                times.count() < samplesNeeded
                    ? Entry.NONE
                    : Entry.micros(micros.applyAsDouble(times))));
  }

  private static Column<Line> cost(String title, String unit, Function<Costs, Entry> entry) {
    return measured(
        title, unit, all -> Optional.ofNullable(all.costs()).map(entry).orElse(Entry.NONE));
  }

  /** Best-served first; of many threads, an even sample that keeps the best and the worst. */
  private static List<Long> heights(Fairness fairness) {
    List<Long> grants =
        fairness.grantsByThread().stream().sorted(Comparator.reverseOrder()).toList();
    int shown = grants.size() < 2 ? 0 : Math.min(grants.size(), MAX_THREAD_COLUMNS);
    return Stream.iterate(0, i -> i + 1)
        .limit(shown)
        .map(
            i ->
                100
                    * grants.get(i * (grants.size() - 1) / (shown - 1))
                    / Math.max(1, grants.get(0)))
        .toList();
  }

  private static Stream<String> remarks(Line line) {
    Stream<String> error =
        Stream.ofNullable(line.cell().measurement())
            .map(all -> all.calls().firstError())
            .filter(text -> !text.isEmpty())
            .map(text -> "first error: " + text);
    return Stream.concat(Stream.of(line.cell().reason()).filter(text -> !text.isEmpty()), error)
        .map(text -> line.title() + ": " + text);
  }
}
