package dev.lockbench.bench;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.LeaseSweep;
import dev.lockbench.runformat.bench.LoadSweep;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The results so far. Each addition writes {@code bench.json} again. */
final class Results {
  private record Place(String strategy, boolean ceiling, String workload, String topology) {}

  private final RunFolder folder;
  private final Map<Place, BenchResult> cells = new LinkedHashMap<>();
  private final List<LoadSweep> loadSweeps = new ArrayList<>();
  private final List<LeaseSweep> leaseSweeps = new ArrayList<>();

  Results(RunFolder folder) {
    this.folder = folder;
  }

  /** Adds the cell's result, or replaces that of its earlier visits. */
  void put(Cell cell) {
    BenchResult alone = cell.result(Optional.empty());
    Optional<Double> ceiling =
        alone.ceiling()
            ? Optional.of(alone).map(BenchResult::opsPerSecond)
            : file().ceilingOf(alone).map(BenchResult::opsPerSecond);
    put(cell.result(ceiling));
  }

  void put(BenchResult result) {
    cells.put(
        new Place(result.strategy(), result.ceiling(), result.workload(), result.topology()),
        result);
    save();
  }

  void add(LoadSweep sweep) {
    loadSweeps.add(sweep);
    save();
  }

  void add(LeaseSweep sweep) {
    leaseSweeps.add(sweep);
    save();
  }

  BenchFile file() {
    return new BenchFile(
        BenchFile.FORMAT,
        List.copyOf(cells.values()),
        List.copyOf(loadSweeps),
        List.copyOf(leaseSweeps));
  }

  private void save() {
    folder.write(BenchFile.FILE, file());
  }
}
