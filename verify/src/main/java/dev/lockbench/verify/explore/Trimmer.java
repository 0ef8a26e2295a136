package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Trace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Proposes smaller schedules. Whether one still fails is for a trial to say. */
final class Trimmer {
  private Trimmer() {}

  /** Without what came after the violation, and without the steps that changed nothing. */
  static Schedule guess(Finding finding) {
    Trace trace = finding.trace();
    Schedule schedule = trace.schedule();
    long end = finding.violation().to();
    boolean beforeProbes = end < trace.stepStarts().get(schedule.steps().size());
    List<Step> steps =
        IntStream.range(0, schedule.steps().size())
            .filter(
                position ->
                    trace.stepStarts().get(position) <= end && !changedNothing(finding, position))
            .mapToObj(schedule.steps()::get)
            .toList();
    boolean sweeps = finding.property() == Property.LEFTOVERS;
    List<String> probes =
        beforeProbes
            ? List.of()
            : schedule.probes().stream()
                .filter(who -> sweeps || probedBefore(trace, who, end))
                .toList();
    return tidy(
        schedule
            .withSteps(steps)
            .withEnding(probes.isEmpty() && !beforeProbes ? schedule.probes() : probes, sweeps));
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

  private static boolean probedBefore(Trace trace, String who, long time) {
    return trace.probes().stream()
        .map(probe -> probe.get(0))
        .anyMatch(first -> first.actor().equals(who) && first.start() <= time);
  }

  /** Drops the waits for a client that has not been given anything to do. */
  private static Schedule tidy(Schedule schedule) {
    List<Step> steps = new ArrayList<>();
    Set<String> busy = new HashSet<>();
    for (Step step : schedule.steps()) {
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
        || step instanceof Step.Churn;
  }

  private static boolean isFault(Step step) {
    return step instanceof Step.Inject || step instanceof Step.Strike;
  }
}
