package dev.lockbench.verify.property;

import dev.lockbench.api.Traits;
import dev.lockbench.linearizability.lease.LeaseCall;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.verify.record.Access;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Stall;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import dev.lockbench.verify.record.Trouble;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/** Writes a trace by hand. Times are milliseconds, and the lease is 1000 of them. */
public final class TraceBuilder {
  private static final Duration LEASE = Duration.ofSeconds(1);

  private final Fault fault;
  private final List<Call> calls = new ArrayList<>();
  private final List<Access> accesses = new ArrayList<>();
  private final List<Traffic> traffic = new ArrayList<>();
  private final List<Disturbance> faults = new ArrayList<>();
  private final List<Stall> stalls = new ArrayList<>();
  private Traits traits = Traits.defaults();
  private Optional<Trouble> trouble = Optional.empty();
  private int nodes = 1;
  private int step;

  private TraceBuilder(Fault fault) {
    this.fault = fault;
  }

  public static TraceBuilder under(Fault fault) {
    return new TraceBuilder(fault);
  }

  TraceBuilder traits(Traits others) {
    traits = others;
    return this;
  }

  public TraceBuilder nodes(int count) {
    nodes = count;
    return this;
  }

  TraceBuilder troubled() {
    trouble = Optional.of(new Trouble(Trouble.Kind.TOO_SLOW, "slow"));
    return this;
  }

  /** What follows is the next probe's. */
  TraceBuilder probe() {
    step++;
    return this;
  }

  TraceBuilder granted(String who, long start, long end) {
    return call(
        who,
        LeaseCall.Kind.ACQUIRE,
        start,
        end,
        LeaseCall.Outcome.OK,
        LEASE,
        OptionalLong.empty(),
        0);
  }

  TraceBuilder grantedToken(String who, long start, long end, long token) {
    return call(
        who,
        LeaseCall.Kind.ACQUIRE,
        start,
        end,
        LeaseCall.Outcome.OK,
        LEASE,
        OptionalLong.of(token),
        0);
  }

  TraceBuilder waited(String who, long start, long end, long wait, LeaseCall.Outcome outcome) {
    return call(
        who, LeaseCall.Kind.ACQUIRE, start, end, outcome, LEASE, OptionalLong.empty(), wait);
  }

  TraceBuilder refused(String who, long... times) {
    LongStream.of(times).forEach(time -> waited(who, time, time + 1, 0, LeaseCall.Outcome.FAIL));
    return this;
  }

  TraceBuilder threw(String who, long start, long end) {
    return waited(who, start, end, 0, LeaseCall.Outcome.INFO);
  }

  TraceBuilder stated(String who, long time, long remaining) {
    return call(
        who,
        LeaseCall.Kind.REMAINING,
        time,
        time,
        LeaseCall.Outcome.OK,
        Duration.ofMillis(remaining),
        OptionalLong.empty(),
        0);
  }

  TraceBuilder released(String who, long time) {
    return call(
        who,
        LeaseCall.Kind.RELEASE,
        time,
        time + 1,
        LeaseCall.Outcome.OK,
        Duration.ZERO,
        OptionalLong.empty(),
        0);
  }

  TraceBuilder read(String who, long time) {
    accesses.add(new Access(who, step, nanos(time), false, 0, OptionalLong.empty(), true));
    return this;
  }

  TraceBuilder wrote(String who, long time) {
    accesses.add(new Access(who, step, nanos(time), true, 1, OptionalLong.empty(), true));
    return this;
  }

  TraceBuilder counterRefused(String who, long time, long token) {
    accesses.add(new Access(who, step, nanos(time), false, 0, OptionalLong.of(token), false));
    return this;
  }

  TraceBuilder sent(String client, long sent, long applied) {
    return sentTo(0, client, sent, applied);
  }

  public TraceBuilder sentTo(int node, String client, long sent, long applied) {
    traffic.add(
        new Traffic(
            client,
            node,
            "SET/5",
            List.of("SET"),
            nanos(sent),
            nanos(applied),
            nanos(applied),
            "OK",
            false));
    return this;
  }

  TraceBuilder struck(Fault kind, String who, long start, long end, Integer... onNodes) {
    faults.add(
        new Disturbance(kind, who, List.of(onNodes), nanos(start), nanos(end), null, false, ""));
    return this;
  }

  TraceBuilder pausedUntilItTimedOut(String who, long start, long end) {
    Traffic unanswered =
        new Traffic(
            who, 0, "SET/5", List.of("SET"), nanos(start), Trace.NEVER, Trace.NEVER, "", false);
    faults.add(
        new Disturbance(
            Fault.PAUSE, who, List.of(), nanos(start), nanos(end), unanswered, false, ""));
    return this;
  }

  /** "held", "untested", or "violated under" the fault that it counts under. */
  String rule(Property property) {
    Trace trace = trace();
    Ruling ruling = Judge.rule(property, trace);
    return ruling instanceof Ruling.Violated violation
        ? "violated under " + Judge.cause(trace, violation).label()
        : ruling.toString().toLowerCase(Locale.ROOT);
  }

  boolean machineMayExplain(Property property) {
    return Stalls.mayExplain(property, trace());
  }

  /** Stalls of this length, one from each of these times. */
  TraceBuilder stalled(long millis, long... starts) {
    LongStream.of(starts)
        .forEach(start -> stalls.add(new Stall(nanos(start), nanos(start + millis))));
    return this;
  }

  public Trace trace() {
    Schedule schedule =
        new Schedule(fault, LEASE.toMillis(), false, List.of(), List.of("C"), false);
    List<Call> ordered = calls.stream().sorted(Comparator.comparingLong(Call::start)).toList();
    return new Trace(
        schedule,
        traits,
        "k",
        Collections.nCopies(nodes, "Redis"),
        ordered,
        Trace.promisesOf(ordered),
        List.of(),
        accesses,
        traffic,
        List.of(),
        faults,
        List.of(0L),
        Optional.empty(),
        stalls,
        trouble);
  }

  private TraceBuilder call(
      String who,
      LeaseCall.Kind kind,
      long start,
      long end,
      LeaseCall.Outcome outcome,
      Duration amount,
      OptionalLong token,
      long wait) {
    calls.add(
        new Call(
            new LeaseCall(
                Actors.process(who), "k", kind, nanos(start), nanos(end), outcome, amount, token),
            step,
            Duration.ofMillis(wait),
            ""));
    return this;
  }

  private static long nanos(long millis) {
    return millis * 1_000_000;
  }
}
