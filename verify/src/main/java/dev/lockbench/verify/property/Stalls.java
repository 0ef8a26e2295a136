package dev.lockbench.verify.property;

import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import java.time.Duration;
import java.util.List;

/** Tells whether the machine, rather than the lock, may explain a finding that rests on time. */
public final class Stalls {
  /** Below the shortest timeouts in use, which are Redlock's for each node. */
  private static final long HARMLESS = Duration.ofMillis(40).toNanos();

  private Stalls() {}

  public static boolean mayExplain(Trace trace) {
    if (trace.stall().compareTo(trace.limits().hiccup()) > 0) {
      return true;
    }
    // A stall that is nothing beside the lease is still a fault to a client that times out in it.
    return trace.stall().toNanos() > HARMLESS
        && trace.probes().stream().anyMatch(probe -> mayHaveTimedOut(trace, probe));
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
