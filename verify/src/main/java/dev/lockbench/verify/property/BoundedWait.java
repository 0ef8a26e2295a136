package dev.lockbench.verify.property;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Trace;
import java.time.Duration;
import java.util.List;

/** A call that does not get the lock returns near its wait, whether or not Redis answers. */
final class BoundedWait {
  /** Allowed on top of the wait, whatever the lease. */
  private static final Duration SLACK = Duration.ofSeconds(1);

  private BoundedWait() {}

  static Ruling rule(Trace trace) {
    return Ruling.of(
        trace.calls().stream()
            .filter(
                call ->
                    call.isAcquire() && call.end() != Trace.NEVER && !trace.isProbe(call.step()))
            .filter(
                call ->
                    trace.faultsMetBy(call).stream()
                        .noneMatch(fault -> fault.fault() == Fault.PAUSE))
            .map(call -> rule(trace, call)));
  }

  private static Ruling rule(Trace trace, Call call) {
    long due = call.start() + call.patience().toNanos();
    if (call.end() - due > SLACK.plus(trace.stall()).toNanos()) {
      return new Ruling.Violated(
          due,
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
