package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.verify.property.Judge;
import dev.lockbench.verify.property.Stalls;
import dev.lockbench.verify.record.Stall;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Trouble;
import dev.lockbench.verify.trial.Stage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Predicate;

/** Runs schedules, again with longer leases where this machine was too slow for them. */
public record Runner(Stage stage, Trials trials) {
  /** Runs one trial, as {@link Stage#run} does. */
  public interface Trials {
    Trace run(Schedule schedule, boolean urgent) throws InterruptedException;
  }

  private static final int ATTEMPTS = 4;
  private static final Duration AMPLE_LEASE = Duration.ofMillis(2900);
  private static final Duration CONFIRMING_LEASE = Duration.ofSeconds(2);

  /** Two thirds of it outlast a client's usual timeout and retry delay, as a real lease's do. */
  private static final Duration RENEWAL_LEASE = Duration.ofSeconds(9);

  public Runner(Stage stage) {
    this(stage, stage::run);
  }

  /** Every attempt, the one that counts last. */
  List<Trace> attempts(Schedule schedule, boolean urgent) throws InterruptedException {
    List<Trace> traces = new ArrayList<>();
    Schedule next = schedule;
    do {
      traces.add(trials.run(next, urgent && traces.isEmpty()));
      next = withLongerLease(traces.get(traces.size() - 1));
    } while (mayGoBetter(traces.get(traces.size() - 1))
        && traces.size() < (schedule.endsEarly() ? 2 : ATTEMPTS));
    return traces;
  }

  Trace run(Schedule schedule, boolean urgent) throws InterruptedException {
    List<Trace> traces = attempts(schedule, urgent);
    return traces.get(traces.size() - 1);
  }

  /**
   * Runs a schedule to see whether it violates a property. For one that rests on time, a trial in
   * which the harness stalled is run again.
   */
  public Trace test(Schedule schedule, Property property) throws InterruptedException {
    return test(schedule, property, stalled -> true);
  }

  /** Gives up on a busy machine, where more trials would only add to the load. */
  Trace testUnlessBusy(Schedule schedule, Property property) throws InterruptedException {
    return test(schedule, property, stalled -> stalled.longestStall().compareTo(Stall.BUSY) < 0);
  }

  private Trace test(Schedule schedule, Property property, Predicate<Trace> mayRetry)
      throws InterruptedException {
    Trace trace = run(schedule, true);
    for (int attempt = 1;
        attempt < ATTEMPTS
            && Finding.in(trace, property).isPresent()
            && !isTrustworthy(trace, property)
            && mayRetry.test(trace);
        attempt++) {
      trace = run(schedule, false);
    }
    return trace;
  }

  public static boolean isTrustworthy(Trace trace, Property property) {
    return !Judge.restsOnTime(property)
        || (!Stalls.mayExplain(property, trace) && !isWorthRepeating(trace));
  }

  /** The schedule with which a finding must repeat: with a longer lease if it rests on time. */
  Schedule forConfirming(Finding finding) {
    Schedule schedule = Trimmer.withNeededProbes(finding);
    Property property = finding.property();
    if (!Judge.restsOnTime(property)) {
      return schedule;
    }
    Duration least =
        property == Property.RENEWAL && schedule.fault() != Fault.NONE
            ? RENEWAL_LEASE
            : CONFIRMING_LEASE;
    return withLease(schedule, Collections.max(List.of(least, schedule.leases(2))));
  }

  /** Runs the tasks side by side, and fails as the first of them fails. */
  <T> List<T> together(List<Callable<T>> tasks) throws InterruptedException {
    List<T> results = new ArrayList<>();
    for (Future<T> task : stage.threads().invokeAll(tasks)) {
      results.add(resultOf(task));
    }
    return results;
  }

  /** Waits for the task, and throws what it threw. */
  public static <T> T resultOf(Future<T> task) throws InterruptedException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    }
  }

  private Schedule withLease(Schedule schedule, Duration lease) {
    return schedule.withLease(stage.strategy().traits().leaseFor(lease));
  }

  /** A lock that did not start may need whole seconds; otherwise a fraction stays under test. */
  private Schedule withLongerLease(Trace trace) {
    Schedule schedule = trace.schedule();
    if (schedule.endsEarly()) {
      return schedule;
    }
    Duration whole = Duration.ofSeconds((long) Math.ceil(schedule.leaseMs() * 2.5 / 1000));
    boolean wasSlow =
        trace.trouble().filter(trouble -> trouble.kind() == Trouble.Kind.TOO_SLOW).isPresent();
    return withLease(
        schedule, wasSlow && schedule.leaseMs() % 1000 != 0 ? whole.minusMillis(100) : whole);
  }

  /** If seconds were not enough while the harness ran freely, the machine is not the reason. */
  private static boolean mayGoBetter(Trace trace) {
    Duration lease = trace.schedule().lease();
    boolean hadRoom =
        !trace.schedule().endsEarly()
            && lease.compareTo(AMPLE_LEASE) >= 0
            && trace.longestStall().multipliedBy(50).compareTo(lease) < 0;
    return isWorthRepeating(trace) && !hadRoom;
  }

  private static boolean isWorthRepeating(Trace trace) {
    return trace
        .trouble()
        .map(Trouble::kind)
        .filter(kind -> kind == Trouble.Kind.TOO_SLOW || kind == Trouble.Kind.NO_START)
        .isPresent();
  }
}
