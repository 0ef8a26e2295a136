package dev.lockbench.verify.property;

import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Trace;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Rules on every property of a trial. */
public final class Judge {
  private Judge() {}

  public static Ruling rule(Property property, Trace trace) {
    Ruling ruling =
        switch (property) {
          case EXCLUSION -> Exclusion.rule(trace);
          case RELEASE -> Freeing.afterRelease(trace);
          case RECOVERY -> Recovery.rule(trace);
          case RENEWAL -> Renewal.rule(trace);
          case FENCING -> Fencing.rule(trace);
          case GUARDED_WRITES -> GuardedWrites.rule(trace);
          case WAKE_UP -> WakeUp.rule(trace);
          case BOUNDED_WAIT -> BoundedWait.rule(trace);
          case AVAILABILITY -> Availability.rule(trace);
          case ORPHANED_LOCK -> Freeing.afterRefusal(trace);
          case LEFTOVERS -> Leftovers.rule(trace);
        };
    boolean isEvidence = trace.trouble().isEmpty() && trace.struck().isPresent();
    return ruling == Ruling.Plain.HELD && !isEvidence ? Ruling.Plain.UNTESTED : ruling;
  }

  public static Map<Property, Ruling> ruleOnAll(Trace trace) {
    Map<Property, Ruling> rulings = new EnumMap<>(Property.class);
    Stream.of(Property.values()).forEach(property -> rulings.put(property, rule(property, trace)));
    return rulings;
  }

  /** Whether a violation rests on elapsed time, so that a slow machine could fake it. */
  public static boolean restsOnTime(Property property) {
    return property != Property.EXCLUSION
        && property != Property.FENCING
        && property != Property.GUARDED_WRITES;
  }

  /**
   * The fault that a violation counts under: only what came before it, and a loss of data first.
   */
  public static Fault cause(Trace trace, Ruling.Violated violation) {
    List<Fault> before =
        trace.faults().stream()
            .filter(fault -> fault.start() <= violation.to())
            .map(Disturbance::asLived)
            .toList();
    int lag = trace.schedule().steps().indexOf(new Step.LagReplicas());
    if (lag >= 0 && trace.stepStarts().get(lag) <= violation.to()) {
      return Fault.FAILOVER; // It begins with the replica falling behind.
    }
    Fault scheduled = trace.schedule().fault();
    Stream<Fault> unscheduledPause =
        outstayedUnasked(trace, violation) ? Stream.of(Fault.PAUSE) : Stream.empty();
    return Stream.of(
            before.stream().filter(Fault::losesData),
            unscheduledPause,
            before.stream().filter(scheduled::equals),
            before.stream())
        .flatMap(Function.identity())
        .findFirst()
        .orElse(Fault.NONE);
  }

  /**
   * A holder that a slow machine kept until its successor's turn was paused, whatever the schedule
   * says.
   */
  private static boolean outstayedUnasked(Trace trace, Ruling.Violated violation) {
    List<Promise> earlier =
        trace.promises().stream().filter(hold -> hold.start() < violation.from()).toList();
    return earlier.stream()
        .filter(
            hold ->
                hold.givenUp() < violation.from()
                    && hold.deadline() < earlier.get(earlier.size() - 1).start()
                    && earlier.get(earlier.size() - 1).start() < hold.givenUp())
        .filter(hold -> !hold.equals(earlier.get(earlier.size() - 1)))
        .map(hold -> Actors.clientOf(Words.holder(hold)))
        .anyMatch(client -> trace.faults().stream().noneMatch(fault -> fault.reaches(client)));
  }
}
