package dev.lockbench.verify.property;

import dev.lockbench.runformat.verify.Property;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;

/** Tells whether the machine, rather than the lock, may explain a finding that rests on time. */
public final class Stalls {
  /** Below the shortest timeouts in use, which are Redlock's for each node. */
  static final long HARMLESS = Duration.ofMillis(40).toNanos();

  private Stalls() {}

  public static boolean mayExplain(Property property, Trace trace) {
    if ((property == Property.BOUNDED_WAIT && !BoundedWait.isLateBeyondStalls(trace))
        || (property == Property.AVAILABILITY && !Availability.failedBetweenStalls(trace))) {
      return true;
    }
    if (trace.longestStall().compareTo(trace.limits().hiccup()) > 0) {
      return true;
    }
    // A stall that is nothing beside the lease is still a fault to a client that times out in it.
    return trace.longestStall().toNanos() > HARMLESS
        && trace.probes().stream().anyMatch(probe -> mayHaveTimedOut(trace, probe));
  }

  /** How long the call's commands waited for nodes that no fault kept from answering. */
  static LongStream serverDelays(Trace trace, Call call) {
    List<Disturbance> met = trace.faultsMetBy(call);
    return trace.commandsOf(call).stream()
        .filter(command -> met.stream().noneMatch(fault -> fault.covers(command.node())))
        .filter(command -> !command.blocks())
        .mapToLong(command -> Math.min(command.answered(), call.end()) - command.sent());
  }

  private static boolean mayHaveTimedOut(Trace trace, List<Call> probe) {
    List<Call> slow = probe.stream().filter(call -> call.end() - call.start() > HARMLESS).toList();
    boolean onlySlowRefusals =
        probe.stream().filter(Call::isRefusal).count() > 1
            && probe.stream().filter(Call::isRefusal).allMatch(slow::contains);
    return onlySlowRefusals || slow.stream().anyMatch(call -> wentUnanswered(trace, call));
  }

  private static boolean wentUnanswered(Trace trace, Call call) {
    List<Traffic> commands = trace.commandsOf(call);
    return (call.isUnknown() && commands.stream().noneMatch(Traffic::failed))
        || commands.stream().anyMatch(command -> command.answered() == Trace.NEVER);
  }
}
