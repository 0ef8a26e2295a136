package dev.lockbench.verify.property;

import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Trace;
import java.util.List;

/** A quorum lock grants a free key while only a minority of its nodes is out of reach. */
final class Availability {
  private Availability() {}

  static Ruling rule(Trace trace) {
    List<Call> attempts = attempts(trace);
    if (attempts.isEmpty() || !attempts.stream().allMatch(call -> missesMinority(trace, call))) {
      return Ruling.Plain.UNTESTED;
    }
    Call first = attempts.get(0);
    Call last = attempts.get(attempts.size() - 1);
    if (last.isGrant()
        || attempts.size() < 2
        || last.start() - first.start() < trace.limits().release().toNanos()) {
      return Ruling.heldIf(last.isGrant());
    }
    return new Ruling.Violated(
        first.start(),
        last.end(),
        List.of(last.actor()),
        "%s could not get a free lock in %d attempts, though it could reach a majority"
            .formatted(last.actor(), attempts.size()));
  }

  /**
   * Whether at least two attempts failed with no stall or slow node that they could time out on.
   */
  static boolean failedBetweenStalls(Trace trace) {
    return attempts(trace).stream()
            .filter(call -> trace.stalledBetween(call.start(), call.end()) <= Stalls.HARMLESS)
            .filter(
                call ->
                    Stalls.serverDelays(trace, call).allMatch(delay -> delay <= Stalls.HARMLESS))
            .count()
        > 1;
  }

  /** Only the first client to try is sure to find the key free. */
  private static List<Call> attempts(Trace trace) {
    return trace.calls().stream()
        .takeWhile(call -> call.isAcquire() && call.step() == trace.calls().get(0).step())
        .toList();
  }

  private static boolean missesMinority(Trace trace, Call call) {
    List<Disturbance> met = trace.faultsMetBy(call);
    long missing = met.stream().flatMap(fault -> fault.nodes().stream()).distinct().count();
    return call.end() != Trace.NEVER
        && missing > 0
        && missing * 2 < trace.nodes().size()
        && met.stream().noneMatch(fault -> fault.nodes().isEmpty());
  }
}
