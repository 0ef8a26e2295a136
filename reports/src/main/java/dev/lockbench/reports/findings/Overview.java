package dev.lockbench.reports.findings;

import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.Labelled;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.verify.StrategyVerdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The answer, as the report's first screen and the Markdown summary give it.
 *
 * @param partial a warning if the run did not finish; otherwise empty
 * @param workload the one that the figures are from; empty without benchmarks
 */
public record Overview(
    String partial,
    List<Pick> picks,
    String workload,
    String workloadShape,
    List<Row> rows,
    List<Standing> standings) {

  /**
   * One strategy's line.
   *
   * @param remark stands in place of the weaknesses, or beside them
   * @param result its result on the overview's workload, if that may be ranked
   * @param doubts its flags, or why there is no figure
   */
  public record Row(
      Candidate candidate,
      List<Weakness> weaknesses,
      String remark,
      Optional<BenchResult> result,
      String doubts) {
    public String rate() {
      return result.map(cell -> Figures.number(cell.opsPerSecond())).orElse(Figures.NONE);
    }

    public String p99() {
      return result.map(cell -> Figures.micros(cell.p99WaitMicros())).orElse(Figures.NONE);
    }

    public String longestWait() {
      return result
          .map(BenchResult::measurement)
          .map(all -> Figures.micros(all.acquire().maxMicros()))
          .orElse(Figures.NONE);
    }

    public String fairness() {
      return result
          .map(BenchResult::measurement)
          .map(all -> Figures.index(all.fairness().index()))
          .orElse(Figures.NONE);
    }
  }

  public static Overview of(Findings findings) {
    String workload = findings.headline();
    return new Overview(
        partial(findings),
        Pick.all(findings),
        workload,
        Workloads.describe(findings.bench(), workload),
        findings.candidates().stream().map(one -> row(one, workload)).toList(),
        findings.candidates().stream().map(Candidate::standing).distinct().toList());
  }

  /** A cell's flags, or its outcome if it was not measured. */
  public static String doubts(BenchResult cell) {
    return cell.outcome() == BenchResult.Outcome.MEASURED
        ? cell.flags().stream().map(Labelled::label).collect(Collectors.joining(", "))
        : cell.outcome().label();
  }

  private static Row row(Candidate candidate, String workload) {
    List<Weakness> weaknesses = Weakness.of(candidate);
    String remark =
        switch (candidate.standing()) {
          case FENCED ->
              weaknesses.isEmpty()
                  ? "Nothing that was tried."
                  : "No write was lost under any fault.";
          case LEASE_SAFE -> weaknesses.isEmpty() ? "Nothing that was tried." : "";
          case INCONCLUSIVE ->
              candidate
                  .verdict()
                  .map(StrategyVerdict::missing)
                  .flatMap(why -> why.stream().findFirst())
                  .map(why -> "Not settled: " + why + ".")
                  .orElse("");
          case UNVERIFIED -> "Unknown: not tried under faults.";
          case VOID -> "Two holders at once during a benchmark.";
          case BROKEN -> "";
        };
    return new Row(
        candidate,
        weaknesses,
        remark,
        candidate.measured(workload),
        candidate.result(workload).map(Overview::doubts).orElse(""));
  }

  private static String partial(Findings findings) {
    if (findings.complete()) {
      return "";
    }
    return "This run was interrupted or is still going, so only what had finished is shown."
        + (findings.unreached().isEmpty()
            ? ""
            : " There are no results for " + Figures.series(findings.unreached()) + ".");
  }
}
