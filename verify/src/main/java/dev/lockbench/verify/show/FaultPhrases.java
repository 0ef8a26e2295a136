package dev.lockbench.verify.show;

import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says in plain words what a fault did. */
record FaultPhrases(Trace trace) {
  String of(Disturbance fault) {
    String who = fault.actor();
    Traffic at = fault.at();
    String command =
        at == null
            ? ""
            : who
                + "'s "
                + at.name()
                + (trace.nodes().size() > 1 && !fault.nodes().isEmpty()
                    ? " to " + nodes(fault)
                    : "");
    return switch (fault.asLived()) {
      case NONE -> "nothing went wrong";
      case PAUSE ->
          who + " was paused " + (fault.detail().isEmpty() ? moment(fault) : fault.detail());
      case CRASH -> who + " crashed " + moment(fault);
      case INTERRUPT -> who + " was interrupted " + moment(fault);
      case CLOCK_SKEW -> who + "'s clock " + fault.detail();
      case LATE_REQUEST -> command + " was delayed";
      case LATE_REPLY -> "the reply to " + command + " was delayed";
      case LOST_REQUEST -> command + " was lost";
      case LOST_REPLY -> "the reply to " + command + " was lost";
      case LOST_MESSAGE -> "a message to " + who + " was lost";
      case PARTITION ->
          who + " was cut off from " + nodes(fault) + (at == null ? "" : " " + moment(fault));
      case ERROR_REPLY ->
          "Redis answered " + command + " with " + fault.detail().replaceFirst(" .*", "");
      case SCRIPT_FLUSH -> "Redis dropped its scripts";
      case NODE_DOWN -> nodes(fault) + " went down";
      case RESTART -> nodes(fault) + " restarted without its data";
      case FAILOVER -> "a lagging replica replaced " + nodes(fault);
      case EVICTION -> (nodes(fault) + " evicted the keys " + fault.detail()).trim();
      case CLOCK_JUMP -> "the clock of " + nodes(fault) + " jumped ahead";
    };
  }

  private String nodes(Disturbance fault) {
    if (fault.nodes().isEmpty() || fault.nodes().size() == trace.nodes().size()) {
      return trace.nodes().size() == 1 ? "Redis" : "every node";
    }
    return fault.nodes().stream()
        .sorted()
        .map(trace.nodes()::get)
        .collect(Collectors.joining(" and "));
  }

  /** Where in its call the client was, such as "between GET and DEL in release". */
  private String moment(Disturbance fault) {
    List<Call> calls =
        trace.calls().stream()
            .filter(
                call ->
                    call.actor().equals(fault.actor()) && (call.isAcquire() || call.isRelease()))
            .toList();
    Optional<Call> during =
        calls.stream().filter(call -> call.overlaps(fault.start(), fault.start())).findFirst();
    Traffic at = fault.at();
    if (during.isEmpty()) {
      boolean holding =
          calls.stream()
              .filter(call -> call.end() < fault.start())
              .reduce((earlier, later) -> later)
              .filter(Call::isGrant)
              .isPresent();
      return (at == null ? "" : "at its " + at.name() + " ")
          + (holding ? "while it held the lock" : "between calls");
    }
    String call = "in " + (during.get().isAcquire() ? "acquire" : "release");
    if (at == null || at.isMessage()) {
      return call;
    }
    List<Traffic> commands =
        trace.commandsOf(during.get()).stream()
            .filter(command -> command.node() == at.node())
            .toList();
    int next =
        (int) commands.stream().filter(command -> command.sent() < at.sent()).count()
            + (fault.atReply() ? 1 : 0);
    if (next > 0 && next < commands.size()) {
      return "between %s and %s %s"
          .formatted(commands.get(next - 1).name(), commands.get(next).name(), call);
    }
    return (fault.atReply() ? "after " : "before ") + at.name() + " " + call;
  }
}
