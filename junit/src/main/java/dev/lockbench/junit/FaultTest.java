package dev.lockbench.junit;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.Shell;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Judgement;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Requirement;
import dev.lockbench.runformat.verify.Requirements;
import dev.lockbench.runformat.verify.Verdict;
import dev.lockbench.verify.show.Columns;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** What the requirements ask under one fault. */
record FaultTest(Fault fault, Requirements requirements) {
  boolean isRequired() {
    return Stream.of(Property.values())
        .anyMatch(property -> isNamed(property) || gradeNeeds(property));
  }

  void check(Verification run) {
    List<Cell> cells =
        run.verdict().cells().stream().filter(cell -> cell.fault() == fault).toList();
    List<Judgement> judged =
        cells.stream()
            .filter(
                cell ->
                    isNamed(cell.property())
                        || (gradeNeeds(cell.property())
                            && cell.verdict() != Verdict.NOT_APPLICABLE))
            .map(cell -> new Requirement.CellHolds(fault, cell.property()).judge(run.verdict()))
            .toList();
    if (judged.isEmpty()) {
      throw new TestAbortedException(fault.label() + " does not apply: " + cells.get(0).note());
    }
    Judgement judgement = Judgement.worstOf(judged);
    if (judgement.outcome() == Judgement.Outcome.VIOLATED) {
      throw new AssertionFailedError(
          judgement.violations().stream()
              .map(cell -> describe(cell, run.folder()))
              .collect(Collectors.joining("\n\n")));
    }
    if (judgement.outcome() != Judgement.Outcome.PASSED) {
      throw new AssertionFailedError(
          "inconclusive, so not passed: " + String.join("; ", judgement.reasons()));
    }
  }

  private boolean isNamed(Property property) {
    return requirements.all().contains(new Requirement.CellHolds(fault, property));
  }

  private boolean gradeNeeds(Property property) {
    boolean fenced = requirements.all().contains(new Requirement.GradeAtLeast(Grade.FENCED));
    boolean leaseSafe =
        fenced || requirements.all().contains(new Requirement.GradeAtLeast(Grade.LEASE_SAFE));
    return switch (property.weight()) {
      case REQUIRED -> leaseSafe && !fault.losesData();
      case FENCED -> fenced;
      case ADVISORY -> false;
    };
  }

  private static String describe(Cell cell, RunFolder folder) {
    String file = cell.counterexamples().get(0);
    return "%s:%s is violated.\n%s\nTo see it again: lockbench replay %s"
        .formatted(
            cell.fault().label(),
            cell.property().label(),
            Columns.of(folder.counterexample(file)).stripTrailing(),
            Shell.word(folder.resolve(file).toString()));
  }
}
