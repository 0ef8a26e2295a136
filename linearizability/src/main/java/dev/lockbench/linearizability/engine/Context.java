package dev.lockbench.linearizability.engine;

import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.model.Effect;
import dev.lockbench.linearizability.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** The few calls that a counterexample shows beside the refused one. */
public record Context(List<Integer> calls, int omitted) {
  private static final int MOST = 12;

  /** Exactly these calls, where a negative number stands for none. */
  public static Context of(int... calls) {
    return new Context(Arrays.stream(calls).filter(call -> call >= 0).boxed().toList(), 0);
  }

  /** The last change that surely came before the refused call, and what was open since. */
  public static Context around(Model<?> model, Calls calls, int refused) {
    IntPredicate changes =
        call -> model.effect(model.relevant(calls.operation(call))) != Effect.READS;
    int anchor = refused - 1;
    while (anchor >= 0 && !(calls.end(anchor) < calls.start(refused) && changes.test(anchor))) {
      anchor--;
    }
    int since = anchor < 0 ? 0 : calls.start(anchor);
    List<Integer> known = new ArrayList<>();
    List<Integer> unknown = new ArrayList<>();
    for (int call = 0; call < calls.size() && calls.start(call) < calls.end(refused); call++) {
      if (calls.outcome(call) == Outcome.INFO && changes.test(call)) {
        unknown.add(call);
      } else if (calls.outcome(call) == Outcome.OK && calls.end(call) > since && call != refused) {
        known.add(call);
      }
    }
    List<Integer> shown = new ArrayList<>(of(anchor).calls());
    known.removeAll(shown);
    int all = shown.size() + known.size() + unknown.size();
    shown.addAll(last(unknown, Math.max(MOST / 4, MOST - shown.size() - known.size())));
    shown.addAll(last(known.stream().filter(changes::test).toList(), MOST - shown.size()));
    known.removeAll(shown);
    shown.addAll(last(known, MOST - shown.size()));
    return new Context(shown, all - shown.size());
  }

  private static List<Integer> last(List<Integer> calls, int count) {
    return calls.subList(Math.max(0, calls.size() - count), calls.size());
  }
}
