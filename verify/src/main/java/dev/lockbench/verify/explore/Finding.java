package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.verify.property.Judge;
import dev.lockbench.verify.property.Ruling;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Trace;
import java.util.Optional;

/** A violation in one trial. */
public record Finding(Property property, Trace trace, Ruling.Violated violation) {
  public static Optional<Finding> in(Trace trace, Property property) {
    return of(property, trace, Judge.rule(property, trace));
  }

  static Optional<Finding> of(Property property, Trace trace, Ruling ruling) {
    return ruling instanceof Ruling.Violated violation
        ? Optional.of(new Finding(property, trace, violation))
        : Optional.empty();
  }

  /** As {@link #in}, but where a fresh client probes, only its being refused shows a taken lock. */
  public static Optional<Finding> confirmedIn(Trace trace, Property property) {
    boolean needsFreshClient =
        (property == Property.RELEASE || property == Property.ORPHANED_LOCK)
            && trace.schedule().probes().contains(Actors.FRESH);
    return in(trace, property)
        .filter(finding -> !needsFreshClient || finding.violation.actors().contains(Actors.FRESH));
  }

  public Fault fault() {
    return Judge.cause(trace, violation);
  }

  public boolean breaksLock() {
    return property.weight() == Property.Weight.REQUIRED && !fault().losesData();
  }

  /**
   * Tells apart the ways in which one fault breaks a lock: during an acquire, during a release, or
   * between calls. Each may need a fix of its own, so each gets a counterexample.
   */
  String way() {
    if (!breaksLock() || Judge.restsOnTime(property)) {
      return "";
    }
    return trace.faults().stream()
        .filter(fault -> fault.at() != null)
        .flatMap(
            fault ->
                trace.calls().stream()
                    .filter(
                        call ->
                            call.actor().equals(fault.actor())
                                && call.overlaps(fault.start(), fault.start())))
        .map(call -> call.lease().kind().name())
        .findFirst()
        .orElse("");
  }
}
