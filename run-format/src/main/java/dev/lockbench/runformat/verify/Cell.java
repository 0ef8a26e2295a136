package dev.lockbench.runformat.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One property under one fault on one topology.
 *
 * @param trials how many trials put the property to the test while the fault took effect
 * @param counterexample the path of a {@link Counterexample} in the run folder, if violated
 * @param counterexamples that path, then those of other ways to the same violation
 * @param emulated whether the fault was imitated on the trial's keys
 * @param note what happened if violated; why, if inconclusive or not applicable; otherwise empty
 */
public record Cell(
    String topology,
    Fault fault,
    Property property,
    Verdict verdict,
    int trials,
    @Nullable String counterexample,
    List<String> counterexamples,
    boolean emulated,
    String note) {

  /** As {@code --require} names it. */
  public String label() {
    return fault.label() + ":" + property.label();
  }

  /** The name, the verdict and the note, in one line. */
  public String describe() {
    return label() + " " + verdict.label() + (note.isEmpty() ? "" : ": " + note);
  }

  /** Whether this cell alone makes the lock {@code broken}. */
  public boolean breaksLock() {
    return verdict == Verdict.VIOLATED
        && property.weight() == Property.Weight.REQUIRED
        && !fault.losesData();
  }
}
