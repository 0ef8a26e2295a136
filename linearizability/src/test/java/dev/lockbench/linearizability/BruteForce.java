package dev.lockbench.linearizability;

import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Step;
import java.util.HashSet;
import java.util.Set;

/** The definition of linearizability, for up to 64 calls: it tries every order. */
public final class BruteForce<S> {
  private record Point(long placed, Object state) {}

  private final Model<S> model;
  private final Calls calls;
  private final Set<Point> tried = new HashSet<>();

  private BruteForce(Model<S> model, Calls calls) {
    this.model = model;
    this.calls = calls;
  }

  public static <S> boolean isValid(Model<S> model, Calls calls) {
    return new BruteForce<>(model, calls).canFinish(0, model.initial());
  }

  private boolean canFinish(long placed, S state) {
    int firstEnd = Integer.MAX_VALUE;
    for (int call = 0; call < calls.size(); call++) {
      firstEnd = (placed >> call & 1) == 0 ? Math.min(firstEnd, calls.end(call)) : firstEnd;
    }
    if (firstEnd == Integer.MAX_VALUE) {
      return true;
    }
    if (!tried.add(new Point(placed, state))) {
      return false;
    }
    for (int call = 0; call < calls.size(); call++) {
      if ((placed >> call & 1) == 0
          && calls.outcome(call) != Outcome.FAIL
          && calls.start(call) < firstEnd
          && model.step(state, model.relevant(calls.operation(call))) instanceof Step.Next<S> next
          && canFinish(placed | 1L << call, next.state())) {
        return true;
      }
    }
    return false;
  }
}
