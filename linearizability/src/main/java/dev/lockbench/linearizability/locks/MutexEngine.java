package dev.lockbench.linearizability.locks;

import dev.lockbench.linearizability.engine.Budget;
import dev.lockbench.linearizability.engine.Context;
import dev.lockbench.linearizability.engine.Counterexample;
import dev.lockbench.linearizability.engine.Engine;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.model.Mutex;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.List;
import java.util.Optional;

/**
 * Acquires and releases must alternate, and calls of one kind are interchangeable. So the next step
 * is always the open call of the right kind that must end first, an unknown one last of all.
 */
public final class MutexEngine implements Engine {
  @Override
  public Optional<Counterexample> check(Calls calls, Budget budget) {
    LongHeapPriorityQueue legal = new LongHeapPriorityQueue();
    LongHeapPriorityQueue blocked = new LongHeapPriorityQueue();
    boolean held = false;
    int lastTaken = -1;
    for (int call = 0; call <= calls.size(); call++) {
      int now = call < calls.size() ? calls.start(call) : Integer.MAX_VALUE;
      while (endsBefore(legal, now) || endsBefore(blocked, now)) {
        if (legal.isEmpty()) {
          int refused = (int) blocked.firstLong();
          return Optional.of(
              Counterexample.of(new Mutex(), calls, refused, List.of(held), Context.of(lastTaken)));
        }
        lastTaken = (int) legal.dequeueLong();
        held = !held;
        LongHeapPriorityQueue nowBlocked = legal;
        legal = blocked;
        blocked = nowBlocked;
      }
      if (call < calls.size() && calls.outcome(call) != Outcome.FAIL) {
        (Mutex.acquires(calls.f(call)) == held ? blocked : legal).enqueue(calls.byEnd(call));
      }
    }
    return Optional.empty();
  }

  private static boolean endsBefore(LongHeapPriorityQueue open, int now) {
    return !open.isEmpty() && open.firstLong() >> Integer.SIZE < now;
  }
}
