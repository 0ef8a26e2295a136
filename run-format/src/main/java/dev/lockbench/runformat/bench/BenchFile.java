package dev.lockbench.runformat.bench;

import java.util.List;
import java.util.Optional;

/**
 * {@code bench.json}: what each strategy costs, written again after each cell.
 *
 * @param results one cell for each strategy and workload, in the order they ran, with the ceiling
 *     rows among them
 * @param loadSweeps latency against offered load; empty if none was run
 * @param leaseSweeps overruns against crash recovery; empty if none was run
 */
public record BenchFile(
    int format,
    List<BenchResult> results,
    List<LoadSweep> loadSweeps,
    List<LeaseSweep> leaseSweeps) {
  public static final String FILE = "bench.json";
  public static final int FORMAT = 1;

  /** The ceiling row that was measured on the same path and threads as this cell. */
  public Optional<BenchResult> ceilingOf(BenchResult cell) {
    return results.stream()
        .filter(row -> row.ceiling() && row.outcome() == BenchResult.Outcome.MEASURED)
        .filter(row -> row.workload().equals(cell.workload()))
        .filter(row -> row.topology().equals(cell.topology()))
        .findFirst();
  }
}
