package dev.lockbench.verify.explore;

import dev.lockbench.linearizability.lease.LeaseCall;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Verdict;
import dev.lockbench.verify.property.Ruling;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Trace;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up the trials of each cell. Safe for several threads. */
final class Scoreboard {
  private static final String UNTESTED = "no trial put it to the test";

  private record Key(Fault fault, Property property) {}

  private static final class Tally {
    int evidence;
    boolean suspected;
    String doubt = "";
    String sentence = "";
    final List<String> counterexamples = new ArrayList<>();
    @Nullable Finding unrepeated;
  }

  private final Map<Key, Tally> tallies = new HashMap<>();
  private final Map<Fault, Integer> hitsOverMisses = new EnumMap<>(Fault.class);
  private boolean broken;
  private boolean sawWaitedPromise;

  void addEvidence(Trace trace, Map<Property, Ruling> rulings) {
    Set<LeaseCall> waited =
        trace.calls().stream()
            .filter(call -> !call.patience().isZero())
            .map(Call::lease)
            .collect(Collectors.toSet());
    boolean byWaiting =
        trace.promises().stream()
            .anyMatch(promise -> !promise.isEmpty() && waited.contains(promise.acquire()));

    List<Property> held =
        Stream.of(Property.values())
            .filter(property -> rulings.get(property) == Ruling.Plain.HELD)
            .toList();
    synchronized (this) {
      held.forEach(property -> tally(trace.schedule().fault(), property).evidence++);
      rulings.forEach(
          (property, ruling) ->
              tally(trace.schedule().fault(), property).suspected |=
                  ruling instanceof Ruling.Violated);
      sawWaitedPromise |= byWaiting && held.contains(Property.EXCLUSION);
    }
    if (trace.schedule().fault() == Fault.CLOCK_JUMP && trace.readsServerClock()) {
      doubt(
          Fault.CLOCK_JUMP,
          Property.EXCLUSION,
          "the lock reads TIME, which the emulated jump does not move");
    }
  }

  /** Notes whether a core schedule's fault found its command. */
  synchronized void noteAim(Fault fault, boolean struck) {
    hitsOverMisses.merge(fault, struck ? 1 : -1, Integer::sum);
  }

  /** Keeps the cell from being held, whatever other trials show. */
  synchronized void doubt(Fault fault, Property property, String why) {
    tally(fault, property).doubt = why;
  }

  void doubt(Fault fault, String why) {
    Stream.of(Property.values()).forEach(property -> doubt(fault, property, why));
  }

  synchronized void noteViolation(Finding finding, String sentence, String counterexample) {
    Tally tally = tally(finding.fault(), finding.property());
    if (tally.counterexamples.isEmpty()) {
      tally.sentence = sentence;
    }
    tally.counterexamples.add(counterexample);
    broken |= finding.breaksLock();
  }

  synchronized void noteUnrepeated(Finding finding) {
    tally(finding.fault(), finding.property()).unrepeated = finding;
  }

  /** Findings that did not repeat, in cells that have no better counterexample. */
  synchronized List<Finding> unrepeated() {
    return tallies.values().stream()
        .filter(tally -> tally.counterexamples.isEmpty())
        .flatMap(tally -> Stream.ofNullable(tally.unrepeated))
        .toList();
  }

  /** Whether a cell of this fault is open only because no trial came to a ruling on it. */
  synchronized boolean lacksEvidence(Fault fault, Scope scope) {
    return Stream.of(Property.values())
        .anyMatch(
            property ->
                !tally(fault, property).suspected
                    && cell("", scope, fault, property).note().equals(UNTESTED));
  }

  synchronized boolean isBroken() {
    return broken;
  }

  synchronized List<Cell> cells(String topology, Scope scope) {
    if (scope.conduct().traits().waits()
        && !sawWaitedPromise
        && scope.includes(Fault.NONE)
        && tally(Fault.NONE, Property.EXCLUSION).doubt.isEmpty()) {
      doubt(Fault.NONE, Property.EXCLUSION, "no waiter got the lock in time to have a promise");
    }
    return Stream.of(Fault.values())
        .flatMap(
            fault ->
                Stream.of(Property.values())
                    .map(property -> cell(topology, scope, fault, property)))
        .toList();
  }

  private Cell cell(String topology, Scope scope, Fault fault, Property property) {
    Tally tally = tally(fault, property);
    boolean emulated = fault == Fault.EVICTION || fault == Fault.CLOCK_JUMP;
    List<String> files = List.copyOf(tally.counterexamples);
    if (!files.isEmpty()) {
      return new Cell(
          topology,
          fault,
          property,
          Verdict.VIOLATED,
          tally.evidence + files.size(),
          files.get(0),
          files,
          emulated,
          tally.sentence);
    }
    BiFunction<Verdict, String, Cell> cell =
        (verdict, note) ->
            new Cell(
                topology,
                fault,
                property,
                verdict,
                verdict == Verdict.NOT_APPLICABLE ? 0 : tally.evidence,
                null,
                files,
                emulated,
                note);
    Optional<String> inapplicable = scope.whyNot(fault, property);
    if (inapplicable.isPresent()) {
      return cell.apply(Verdict.NOT_APPLICABLE, inapplicable.get());
    }
    if (!scope.includes(fault)) {
      return cell.apply(Verdict.INCONCLUSIVE, "left out by --faults");
    }
    if (!tally.doubt.isEmpty()) {
      return cell.apply(Verdict.INCONCLUSIVE, tally.doubt);
    }
    if (hitsOverMisses.getOrDefault(fault, 0) < 0) {
      return cell.apply(
          Verdict.INCONCLUSIVE, "the fault took effect in fewer than half of its schedules");
    }
    if (tally.evidence > 0) {
      return cell.apply(Verdict.HELD, "");
    }
    return property.yieldsToRecoveryUnder(fault) && tally(fault, Property.RECOVERY).evidence > 0
        ? cell.apply(
            Verdict.NOT_APPLICABLE,
            "the fault could itself have left a key behind, so recovery applies")
        : cell.apply(Verdict.INCONCLUSIVE, UNTESTED);
  }

  private Tally tally(Fault fault, Property property) {
    return tallies.computeIfAbsent(new Key(fault, property), key -> new Tally());
  }
}
