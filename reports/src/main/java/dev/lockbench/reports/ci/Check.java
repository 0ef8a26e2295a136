package dev.lockbench.reports.ci;

import dev.lockbench.reports.findings.Findings;
import dev.lockbench.runformat.RunFormatException;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Judgement;
import dev.lockbench.runformat.verify.Requirement;
import dev.lockbench.runformat.verify.Requirements;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.VerifyFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * One requirement judged for one strategy.
 *
 * @param replays the commands that reproduce its violations
 */
public record Check(
    String strategy, String requirement, Judgement judgement, List<String> replays) {

  /** A survey has none, unless it was cut short. */
  public static List<Check> all(Findings findings) {
    List<Check> checks = new ArrayList<>();
    List<Requirement> required = required(findings);
    for (StrategyVerdict strategy : findings.verify().strategies()) {
      String title = findings.candidate(strategy.name(), strategy.topology()).orElseThrow().title();
      for (Requirement requirement : required) {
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
    if (!findings.complete()) {
      checks.add(
          new Check(
              "lockbench",
              "a complete run",
              Judgement.inconclusive("the run did not finish"),
              List.of()));
    }
    return checks;
  }

  /** The outcome of the whole run. */
  public static Judgement.Outcome outcome(List<Check> checks) {
    return Judgement.worstOf(checks.stream().map(Check::judgement).toList()).outcome();
  }

  boolean violated() {
    return judgement.outcome() == Judgement.Outcome.VIOLATED;
  }

  boolean inconclusive() {
    return judgement.outcome() == Judgement.Outcome.INCONCLUSIVE;
  }

  String message() {
    return judgement.reasons().stream().findFirst().orElse("");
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
