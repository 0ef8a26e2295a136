package dev.lockbench.cli;

import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.BenchResult.Flag;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.bench.Calls;
import dev.lockbench.runformat.bench.LeaseSweep;
import dev.lockbench.runformat.bench.LoadSweep;
import dev.lockbench.runformat.bench.Measurement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The benchmarks' results as text: a table for each workload, fastest first, then the sweeps. */
final class BenchSummary {
  private static final String COLUMNS = "%s %10s %5s %8s %9s %9s %8s %8s  %s";

  private final List<String> lines = new ArrayList<>();
  private final int nameWidth;

  private BenchSummary(BenchFile file) {
    nameWidth =
        file.results().stream()
            .mapToInt(cell -> Math.max(name(cell).length() + 2, cell.workload().length()))
            .max()
            .orElse(1);
  }

  static String of(BenchFile file) {
    BenchSummary summary = new BenchSummary(file);
    file.results().stream()
        .collect(
            Collectors.groupingBy(BenchResult::workload, LinkedHashMap::new, Collectors.toList()))
        .forEach(summary::table);
    summary.loadSweeps(file.loadSweeps());
    summary.leaseSweeps(file.leaseSweeps());
    summary.legend(file);
    return String.join(System.lineSeparator(), summary.lines);
  }

  private void table(String workload, List<BenchResult> cells) {
    heading(
        format(
            COLUMNS,
            padded(workload),
            "ops/s",
            "±",
            "ceiling",
            "p99 ms",
            "max ms",
            "fairness",
            "commands",
            ""));
    cells.stream()
        .sorted(
            Comparator.comparing(BenchResult::outcome)
                .thenComparing(cell -> !cell.ceiling())
                .thenComparing(cell -> -cell.opsPerSecond()))
        .forEach(cell -> lines.add(row(cell).stripTrailing()));
  }

  private String row(BenchResult cell) {
    Measurement figures = cell.measurement();
    String name = padded("  " + name(cell));
    if (figures == null || cell.outcome() != Outcome.MEASURED) {
      return name + " " + cell.outcome().label() + ": " + cell.reason();
    }
    double rate = cell.opsPerSecond();
    return format(
        COLUMNS,
        name,
        format(rate < 100 ? "%.1f" : "%,.0f", rate),
        rate == 0 ? "" : format("%.0f%%", 100 * (figures.throughput().high() / rate - 1)),
        figures.shareOfCeiling() == null ? "" : format("%.0f%%", 100 * figures.shareOfCeiling()),
        format("%.2f", cell.p99WaitMicros() / 1000),
        format("%.1f", figures.acquire().maxMicros() / 1000),
        format("%.2f", figures.fairness().index()),
        figures.costs() == null ? "" : format("%.1f", figures.costs().commandsPerOp()),
        cell.flags().stream()
            .map(flag -> remark(flag, figures.calls()))
            .collect(Collectors.joining(", ")));
  }

  private static String remark(Flag flag, Calls calls) {
    return switch (flag) {
      case ERRORS -> format("%,d errors (%s)", calls.errors(), calls.firstError());
      case TIMEOUTS -> format("%,d timeouts", calls.timeouts());
      case UNSTEADY, SATURATED -> flag.label();
    };
  }

  private void loadSweeps(List<LoadSweep> sweeps) {
    if (!sweeps.isEmpty()) {
      LoadSweep first = sweeps.get(0);
      heading(
          format(
              "Highest fixed rate on %s with a p99 wait within %.1f ms",
              first.workload(), first.p99TargetMicros() / 1000));
    }
    for (LoadSweep sweep : sweeps) {
      double rate = sweep.maxRateWithinTarget();
      lines.add(
          padded("  " + sweep.strategy())
              + (rate > 0
                  ? format(" %,10.0f a second", rate)
                  : format(
                      " missed even at %,.0f a second", sweep.steps().get(0).offeredPerSecond())));
    }
  }

  private void leaseSweeps(List<LeaseSweep> sweeps) {
    if (!sweeps.isEmpty()) {
      heading(
          format(
              "Leases for holds of %.0f ms (median) to %.0f ms (p99)",
              sweeps.get(0).holdMedianMillis(), sweeps.get(0).holdP99Millis()));
    }
    sweeps.forEach(sweep -> lines.add(padded("  " + sweep.strategy()) + " " + sweep.advice()));
  }

  private void legend(BenchFile file) {
    List<Flag> flags = file.results().stream().flatMap(cell -> cell.flags().stream()).toList();
    lines.add("");
    if (flags.contains(Flag.UNSTEADY)) {
      lines.add(
          "unsteady: still warming up when measured; give it longer with --warmup or --profile full.");
    }
    if (flags.contains(Flag.SATURATED)) {
      lines.add(
          "saturated: this machine had no processor time to spare; one with more cores may go faster.");
    }
  }

  private static String name(BenchResult cell) {
    return cell.topology().equals("single")
        ? cell.strategy()
        : cell.strategy() + " (" + cell.topology() + ")";
  }

  private void heading(String text) {
    lines.add("");
    lines.add(text.stripTrailing());
  }

  private String padded(String text) {
    return format("%-" + nameWidth + "s", text);
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
