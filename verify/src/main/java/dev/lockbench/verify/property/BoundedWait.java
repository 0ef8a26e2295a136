package dev.lockbench.verify.property;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Trace;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A call that does not get the lock returns near its wait, whether or not Redis answers. */
final class BoundedWait {
  /** Allowed on top of the wait, whatever the lease. */
  private static final Duration SLACK = Duration.ofSeconds(1);

  private BoundedWait() {}

  static Ruling rule(Trace trace) {
    return Ruling.of(judged(trace).map(call -> rule(trace, call)));
  }

  /** Whether a call is late even with all the time taken off that the machine may have cost it. */
  static boolean isLateBeyondStalls(Trace trace) {
    return judged(trace)
        .filter(call -> lateness(call) > 0)
        .anyMatch(
            call ->
                lateness(call)
                    > trace.stalledBetween(due(call), call.end())
                        + Stalls.serverDelays(trace, call).max().orElse(0));
  }

  private static Stream<Call> judged(Trace trace) {
    return trace.calls().stream()
        .filter(
            call -> call.isAcquire() && call.end() != Trace.NEVER && !trace.isProbe(call.step()))
        .filter(
            call ->
                trace.faultsMetBy(call).stream().noneMatch(fault -> fault.fault() == Fault.PAUSE));
  }

  private static long due(Call call) {
    return call.start() + call.patience().toNanos();
  }

  private static long lateness(Call call) {
    return call.end() - due(call) - SLACK.toNanos();
  }

  private static Ruling rule(Trace trace, Call call) {
    if (lateness(call) > 0) {
      return new Ruling.Violated(
          due(call),
          call.end(),
          List.of(call.actor()),
          "%s asked to wait at most %s, and its call took %s"
              .formatted(
                  call.actor(),
                  Words.time(call.patience().toNanos()),
                  Words.time(call.end() - call.start())));
    }
    return Ruling.heldIf(
        trace.schedule().fault() == Fault.NONE
            ? !call.isGrant()
            : !trace.faultsMetBy(call).isEmpty());
  }
}
