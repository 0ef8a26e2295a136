package dev.lockbench.reports.findings;

import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.VerifyFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One strategy on one topology, with all that the run found about it.
 *
 * @param id a number that stands for it in links
 * @param title the name, with the topology if the run has the strategy on several
 */
public record Candidate(
    int id,
    String name,
    String topology,
    String title,
    Optional<StrategyVerdict> verdict,
    List<BenchResult> results) {

  static List<Candidate> join(VerifyFile verify, BenchFile bench) {
    List<List<String>> keys =
        Stream.of(
                verify.strategies().stream().map(one -> List.of(one.name(), one.topology())),
                bench.results().stream()
                    .filter(one -> !one.ceiling())
                    .map(one -> List.of(one.strategy(), one.topology())),
                bench.loadSweeps().stream().map(one -> List.of(one.strategy(), one.topology())),
                bench.leaseSweeps().stream().map(one -> List.of(one.strategy(), one.topology())))
            .flatMap(some -> some)
            .distinct()
            .toList();
    return IntStream.range(0, keys.size()).mapToObj(id -> join(id, keys, verify, bench)).toList();
  }

  private static Candidate join(
      int id, List<List<String>> keys, VerifyFile verify, BenchFile bench) {
    String name = keys.get(id).get(0);
    String topology = keys.get(id).get(1);
    boolean several = keys.stream().filter(key -> key.get(0).equals(name)).count() > 1;
    return new Candidate(
        id,
        name,
        topology,
        several ? name + " (" + topology + ")" : name,
        verify.strategies().stream()
            .filter(one -> one.name().equals(name) && one.topology().equals(topology))
            .min(Comparator.comparing(StrategyVerdict::grade)),
        bench.results().stream()
            .filter(
                one ->
                    !one.ceiling()
                        && one.strategy().equals(name)
                        && one.topology().equals(topology))
            .toList());
  }

  /** The grade, unless a benchmark saw two holders where the trials did not. */
  public Standing standing() {
    Optional<Grade> grade = verdict.map(StrategyVerdict::grade);
    if (!grade.equals(Optional.of(Grade.BROKEN))
        && results.stream().anyMatch(cell -> cell.outcome() == BenchResult.Outcome.VOID)) {
      return Standing.VOID;
    }
    return grade.map(Standing::of).orElse(Standing.UNVERIFIED);
  }

  public boolean is(String strategy, String onTopology) {
    return name.equals(strategy) && topology.equals(onTopology);
  }

  public List<Cell> cells() {
    return verdict.map(StrategyVerdict::cells).orElse(List.of());
  }

  public List<Cell> cells(Fault fault) {
    return cells().stream().filter(cell -> cell.fault() == fault).toList();
  }

  public Optional<BenchResult> result(String workload) {
    return results.stream().filter(cell -> cell.workload().equals(workload)).findFirst();
  }

  /** The result, if it may be ranked. */
  public Optional<BenchResult> measured(String workload) {
    return result(workload).filter(cell -> cell.outcome() == BenchResult.Outcome.MEASURED);
  }

  /** Operations a second; 0 if there is no figure that may be ranked. */
  public double rate(String workload) {
    return measured(workload).map(BenchResult::opsPerSecond).orElse(0.0);
  }
}
