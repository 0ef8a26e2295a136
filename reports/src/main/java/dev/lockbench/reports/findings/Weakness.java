package dev.lockbench.reports.findings;

import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Property;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** One way in which a lock fails, with a cell for each fault that brings it about. */
public record Weakness(Property property, List<Cell> cells) {

  /** What breaks the lock; or, if nothing does, where its limits are. */
  public static List<Weakness> of(Candidate candidate) {
    List<Weakness> breaking = marked(candidate, Mark.BREAKS);
    return breaking.isEmpty() ? marked(candidate, Mark.LIMIT) : breaking;
  }

  public static List<Weakness> marked(Candidate candidate, Mark mark) {
    List<Cell> cells =
        candidate.cells().stream()
            .filter(cell -> Mark.of(cell) == mark)
            .sorted(Comparator.comparing(Cell::fault))
            .toList();
    return Arrays.stream(Property.values())
        .map(
            property ->
                new Weakness(
                    property, cells.stream().filter(cell -> cell.property() == property).toList()))
        .filter(weakness -> !weakness.cells.isEmpty())
        .toList();
  }

  /** The violation of a property, in words for someone who has not read its definition. */
  public static String symptom(Property property) {
    return switch (property) {
      case EXCLUSION -> "Two holders at once";
      case RELEASE -> "Still locked after release";
      case RECOVERY -> "Lock cannot be had again";
      case RENEWAL -> "A live holder loses the lock";
      case FENCING -> "Tokens repeat or fall";
      case GUARDED_WRITES -> "A write is lost";
      case WAKE_UP -> "A waiter wakes late";
      case BOUNDED_WAIT -> "A call outlasts its wait";
      case AVAILABILITY -> "Fails with a minority down";
      case ORPHANED_LOCK -> "Says no but holds the lock";
      case LEFTOVERS -> "Keys or traffic left behind";
    };
  }

  public String symptom() {
    return symptom(property);
  }

  /** The symptom, with its condition if only a loss of data brings it about. */
  public String heading() {
    return symptom()
        + (cells.stream().allMatch(cell -> cell.fault().losesData()) ? " if Redis forgets" : "");
  }

  /** The heading and its faults, in one line. */
  public String describe() {
    return heading()
        + " ("
        + cells.stream().map(cell -> cell.fault().label()).collect(Collectors.joining(", "))
        + ")";
  }
}
