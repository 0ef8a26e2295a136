package dev.lockbench.linearizability;

import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Every history of up to so many calls: each operation, overlap and unknown outcome. */
public final class SmallHistories {
  private final List<Operation> alphabet;
  private final int mostCalls;
  private final Consumer<Calls> action;
  private final List<Operation> operations = new ArrayList<>();

  /** A call's number stands for its invocation, and the complement for its completion. */
  private final List<Integer> events = new ArrayList<>();

  private SmallHistories(List<Operation> alphabet, int mostCalls, Consumer<Calls> action) {
    this.alphabet = alphabet;
    this.mostCalls = mostCalls;
    this.action = action;
  }

  public static void forEach(List<Operation> alphabet, int mostCalls, Consumer<Calls> action) {
    new SmallHistories(alphabet, mostCalls, action).extend();
  }

  private void extend() {
    // A call that is invoked after the last completion changes no verdict.
    if (!events.isEmpty() && events.get(events.size() - 1) < 0) {
      action.accept(build());
    }
    for (int call = 0; call < operations.size(); call++) {
      if (!events.contains(~call)) {
        extendWith(~call);
      }
    }
    if (operations.size() < mostCalls) {
      for (Operation operation : alphabet) {
        operations.add(operation);
        extendWith(operations.size() - 1);
        operations.remove(operations.size() - 1);
      }
    }
  }

  private void extendWith(int event) {
    events.add(event);
    extend();
    events.remove(events.size() - 1);
  }

  private Calls build() {
    History history = new History("small");
    for (int event : events) {
      if (event < 0) {
        history.complete(~event, operations.get(~event), Outcome.OK, 1, OptionalLong.empty());
      } else {
        history.invoke(event, null, 1, OptionalLong.empty());
        if (!events.contains(~event)) {
          history.abandon(event, operations.get(event));
        }
      }
    }
    return history.byKey().get(0);
  }
}
