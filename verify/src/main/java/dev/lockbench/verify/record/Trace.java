package dev.lockbench.verify.record;

import dev.lockbench.api.Traits;
import dev.lockbench.linearizability.lease.LeaseCall;
import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.linearizability.lease.Promises;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Everything that one trial recorded, on one monotonic clock in nanoseconds.
 *
 * @param nodes the servers' names, by position
 * @param calls those on the trial's key, in the order they started
 * @param promises what {@link #promisesOf} makes of those calls
 * @param asides the calls on another key
 * @param scripts the text of every script that the strategy has sent
 * @param stepStarts when each step began, and last when the steps were over
 * @param stalls when the harness stood still
 */
public record Trace(
    Schedule schedule,
    Traits traits,
    String key,
    List<String> nodes,
    List<Call> calls,
    List<Promise> promises,
    List<Call> asides,
    List<Access> accesses,
    List<Traffic> traffic,
    List<String> scripts,
    List<Disturbance> faults,
    List<Long> stepStarts,
    Optional<Sweep> sweep,
    List<Stall> stalls,
    Optional<Trouble> trouble) {

  public static final long NEVER = Long.MAX_VALUE;

  private static final Pattern CALLS_TIME = Pattern.compile("(?i)call\\(\\s*['\"]time['\"]");

  public Limits limits() {
    return new Limits(schedule, traits);
  }

  public long lease() {
    return schedule.lease().toNanos();
  }

  public List<LeaseCall> history() {
    return calls.stream().map(Call::lease).toList();
  }

  public static List<Promise> promisesOf(List<Call> calls) {
    return Promises.of(calls.stream().map(Call::lease).toList());
  }

  public Duration longestStall() {
    return Stall.longest(stalls);
  }

  /** For how long in all the harness stood still between these two times. */
  public long stalledBetween(long from, long to) {
    return stalls.stream().mapToLong(stall -> stall.within(from, to)).sum();
  }

  /** When the scheduled fault first took effect; empty if it never did. */
  public Optional<Long> struck() {
    return schedule.fault() == Fault.NONE
        ? Optional.of(stepStarts.get(0))
        : faults.stream()
            .filter(f -> f.fault() == schedule.fault())
            .map(Disturbance::start)
            .min(Long::compare);
  }

  /** The calls of each probe that ran, in order. */
  public List<List<Call>> probes() {
    return List.copyOf(
        calls.stream()
            .filter(call -> isProbe(call.step()) && (call.isAcquire() || call.isRelease()))
            .collect(Collectors.groupingBy(Call::step, TreeMap::new, Collectors.toList()))
            .values());
  }

  public boolean readsServerClock() {
    return traffic.stream().anyMatch(command -> command.name().equals("TIME"))
        || scripts.stream().anyMatch(CALLS_TIME.asPredicate());
  }

  public boolean isProbe(int step) {
    return step > schedule.steps().size();
  }

  /** The commands that the caller's client sent while the call lasted. */
  public List<Traffic> commandsOf(Call call) {
    return traffic.stream()
        .filter(
            t ->
                t.client().equals(call.client())
                    && !t.isMessage()
                    && call.overlaps(t.sent(), t.sent()))
        .toList();
  }

  /** The faults that were in force on the caller's client while the call lasted. */
  public List<Disturbance> faultsMetBy(Call call) {
    return faultsMetBy(call.client(), call.start(), call.end());
  }

  public List<Disturbance> faultsMetBy(String client, long from, long to) {
    return faults.stream().filter(f -> f.reaches(client) && f.overlaps(from, to)).toList();
  }
}
