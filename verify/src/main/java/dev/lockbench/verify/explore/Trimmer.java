package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Trace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes smaller schedules. Whether one still fails is for a trial to say. */
final class Trimmer {

  private Trimmer() {}

  /** Without what came after the violation, and without the steps that changed nothing. */
  static Schedule guess(Finding finding) {
    Trace trace = finding.trace();
    Schedule schedule = trace.schedule();
    long end = finding.violation().to();
    List<Step> steps =
        IntStream.range(0, schedule.steps().size())
            .filter(
                position ->
                    trace.stepStarts().get(position) <= end && !changedNothing(finding, position))
            .mapToObj(schedule.steps()::get)
            .toList();
    return tidy(withNeededProbes(finding).withSteps(steps));
  }

  /**
   * Up to the probe that failed. Where the question is whether the lock was free, a client that has
   * never tried for it takes that one's place, since a lock may remember being refused.
   */
  static Schedule withNeededProbes(Finding finding) {
    Trace trace = finding.trace();
    Schedule schedule = trace.schedule();
    Property property = finding.property();
    long end = finding.violation().to();
    if (end < trace.stepStarts().get(trace.stepStarts().size() - 1)) {
      return schedule.withEnding(List.of(), false);
    }
    if (property != Property.RELEASE && property != Property.ORPHANED_LOCK) {
      return schedule.withEnding(schedule.probes(), property == Property.LEFTOVERS);
    }
    int failed =
        trace.probes().stream()
            .map(probe -> probe.get(0))
            .filter(first -> first.start() <= end)
            .mapToInt(Call::step)
            .max()
            .orElseThrow();
    int position = failed - schedule.steps().size() - 1;
    // Of the probes before it, only the one that released matters.
    List<String> earlier = schedule.probes().subList(Math.max(0, position - 1), position);
    return schedule.withEnding(
        Stream.concat(earlier.stream(), Stream.of(Actors.FRESH)).toList(), false);
  }

  /** The positions of the steps that do something, rather than keep the others in order. */
  static List<Integer> removable(Schedule schedule) {
    boolean severalFaults = schedule.steps().stream().filter(Trimmer::isFault).count() > 1;
    return IntStream.range(0, schedule.steps().size())
        .filter(
            position ->
                isCall(schedule.steps().get(position))
                    || (severalFaults && isFault(schedule.steps().get(position))))
        .boxed()
        .toList();
  }

  static Schedule without(Schedule schedule, Collection<Integer> positions) {
    return tidy(
        schedule.withSteps(
            IntStream.range(0, schedule.steps().size())
                .filter(position -> !positions.contains(position))
                .mapToObj(schedule.steps()::get)
                .toList()));
  }

  private static boolean changedNothing(Finding finding, int position) {
    Trace trace = finding.trace();
    Step step = trace.schedule().steps().get(position);
    List<Call> calls = trace.calls().stream().filter(call -> call.step() == position).toList();
    // Trying in vain also passes time, which only the probes have no need of.
    boolean foundByProbes =
        finding.violation().from() > trace.stepStarts().get(trace.stepStarts().size() - 1);
    boolean onlyLooked =
        (step instanceof Step.Challenge || (step instanceof Step.Take && foundByProbes))
            && calls.stream().allMatch(Call::isRefusal);
    return onlyLooked
        || (step instanceof Step.Release && calls.stream().noneMatch(Call::isRelease));
  }

  /** Drops the waits and releases of a client that has not been given anything to do. */
  private static Schedule tidy(Schedule schedule) {
    List<Step> steps = new ArrayList<>();
    Set<String> busy = new HashSet<>();
    Set<String> called = new HashSet<>();
    for (Step step : schedule.steps()) {
      if (step instanceof Step.Release release && !called.contains(release.who())) {
        continue;
      }
      if (isCall(step)) {
        called.add(((Step.By) step).who());
      }
      boolean mayOutlastItsStep = step instanceof Step.Acquire acquire && acquire.leases() > 0;
      if (mayOutlastItsStep) {
        busy.add(((Step.By) step).who());
      }
      if (!(step instanceof Step.Await await) || busy.remove(await.who())) {
        steps.add(step);
      }
    }
    return schedule.withSteps(steps);
  }

  private static boolean isCall(Step step) {
    return step instanceof Step.Acquire
        || step instanceof Step.Take
        || step instanceof Step.Challenge
        || step instanceof Step.Release
        || step instanceof Step.Cycle
        || step instanceof Step.Aside
        || step instanceof Step.Nest
        || step instanceof Step.Churn;
  }

  private static boolean isFault(Step step) {
    return step instanceof Step.Inject || step instanceof Step.Strike;
  }
}
