package dev.lockbench.reports.ci;

import dev.lockbench.reports.findings.Candidate;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.runformat.RunFormatException;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Judgement;
import dev.lockbench.runformat.verify.Judgement.Outcome;
import dev.lockbench.runformat.verify.Requirement;
import dev.lockbench.runformat.verify.Requirements;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.VerifyFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * One of the things that decided a run's exit code.
 *
 * @param replays the commands that reproduce its violations
 */
public record Check(
    String strategy, String requirement, Judgement judgement, List<String> replays) {

  /** A survey, which grades locks and requires nothing, has none unless it was cut short. */
  public static List<Check> all(Findings findings) {
    List<Check> checks =
        new ArrayList<>(
            findings.verified().isEmpty() ? benchmarks(findings) : requirements(findings));
    if (!findings.complete()) {
      checks.add(ofRun("a complete run", "the run did not finish"));
    } else if (checks.isEmpty() && findings.verified().isEmpty()) {
      checks.add(ofRun("a result", "no lock was graded or measured"));
    }
    return checks;
  }

  /** The outcome of the whole run. */
  public static Outcome outcome(List<Check> checks) {
    return Judgement.worstOf(checks.stream().map(Check::judgement).toList()).outcome();
  }

  boolean violated() {
    return judgement.outcome() == Outcome.VIOLATED;
  }

  boolean inconclusive() {
    return judgement.outcome() == Outcome.INCONCLUSIVE;
  }

  String message() {
    return judgement.reasons().stream().findFirst().orElse("");
  }

  private static List<Check> requirements(Findings findings) {
    List<Check> checks = new ArrayList<>();
    for (StrategyVerdict strategy : findings.verify().strategies()) {
      String title = findings.candidate(strategy.name(), strategy.topology()).orElseThrow().title();
      for (Requirement requirement : required(findings)) {
        Judgement judgement = requirement.judge(strategy);
        List<String> replays =
            judgement.violations().stream()
                .map(Cell::counterexample)
                .filter(Objects::nonNull)
                .distinct()
                .map(findings::replayCommand)
                .toList();
        checks.add(new Check(title, requirement.label(), judgement, replays));
      }
    }
    return checks;
  }

  private static List<Check> benchmarks(Findings findings) {
    List<Check> checks = new ArrayList<>();
    for (Candidate candidate : findings.candidates()) {
      for (BenchResult cell : candidate.results()) {
        if (cell.outcome() != BenchResult.Outcome.NOT_APPLICABLE) {
          Judgement judgement =
              switch (cell.outcome()) {
                case VOID -> new Judgement(Outcome.VIOLATED, List.of(cell.reason()), List.of());
                case FAILED -> Judgement.inconclusive(cell.reason());
                default -> Judgement.PASSED;
              };
          checks.add(
              new Check(
                  candidate.title(), "a figure for " + cell.workload(), judgement, List.of()));
        }
      }
    }
    return checks;
  }

  private static Check ofRun(String requirement, String reason) {
    return new Check("lockbench", requirement, Judgement.inconclusive(reason), List.of());
  }

  private static List<Requirement> required(Findings findings) {
    List<String> labels = findings.verify().required();
    try {
      return labels.isEmpty() ? List.of() : Requirements.parse(labels).all();
    } catch (IllegalArgumentException e) {
      throw new RunFormatException(
          findings.folder().resolve(VerifyFile.FILE) + " is damaged: " + e.getMessage(), e);
    }
  }
}
