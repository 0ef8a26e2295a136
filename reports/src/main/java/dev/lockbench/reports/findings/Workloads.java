package dev.lockbench.reports.findings;

import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.WorkloadSettings;
import java.util.Comparator;
import java.util.List;

/** The workloads of a run. */
public final class Workloads {
  private Workloads() {}

  /** In the order in which they ran. */
  public static List<String> names(BenchFile bench) {
    return bench.results().stream().map(BenchResult::workload).distinct().toList();
  }

  /** The workload that the most locks could run, and among those the most contended. */
  static String headline(BenchFile bench) {
    List<BenchResult> measured =
        bench.results().stream()
            .filter(cell -> !cell.ceiling() && cell.outcome() == BenchResult.Outcome.MEASURED)
            .toList();
    return bench.results().stream()
        .max(
            Comparator.comparingLong(
                    (BenchResult cell) ->
                        measured.stream()
                            .filter(other -> other.workload().equals(cell.workload()))
                            .count())
                .thenComparing(cell -> cell.settings().keys() > 0)
                .thenComparing(cell -> cell.settings().clients())
                .thenComparing(cell -> cell.settings().threads()))
        .map(BenchResult::workload)
        .orElse("");
  }

  /** Such as "8 clients × 1 thread on 1 key". */
  public static String describe(BenchFile bench, String workload) {
    return bench.results().stream()
        .filter(cell -> cell.workload().equals(workload))
        .min(Comparator.comparing(BenchResult::ceiling))
        .map(cell -> describe(cell.settings()))
        .orElse("");
  }

  public static String describe(WorkloadSettings settings) {
    return Figures.count(settings.clients(), "client")
        + " × "
        + Figures.count(settings.threads(), "thread")
        + (settings.keys() == 0 ? ", a key each" : " on " + Figures.count(settings.keys(), "key"))
        + (settings.skew() > 0 ? ", skew " + Figures.number(settings.skew()) : "")
        + (settings.holdMillis() > 0 ? ", held for " + Figures.millis(settings.holdMillis()) : "")
        + (settings.roundTripMillis() > 0
            ? ", " + Figures.millis(settings.roundTripMillis()) + " added to each round trip"
            : "")
        + (settings.processes() > 1 ? ", in " + settings.processes() + " processes" : "");
  }
}
