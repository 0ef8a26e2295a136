package dev.lockbench.linearizability.locks;

import dev.lockbench.linearizability.engine.Context;
import dev.lockbench.linearizability.engine.Counterexample;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.model.Mutex;
import dev.lockbench.linearizability.model.OwnedMutex;
import dev.lockbench.linearizability.model.Step;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs the model with each acquire at its completion and each release at its invocation. A call
 * with an unknown outcome is kept until one that surely happened cannot do without it.
 */
final class ShortestHolds {
  private final OwnedMutex model;
  private final Calls calls;
  private final Map<Object, IntArrayList> spareAcquires = new HashMap<>();
  private final Map<Object, IntArrayList> spareReleases = new HashMap<>();
  private OwnedMutex.State state;
  private int lastGrant = -1;
  private int lastRelease = -1;

  ShortestHolds(OwnedMutex model, Calls calls) {
    this.model = model;
    this.calls = calls;
    this.state = model.initial();
  }

  /** The first call that the model refuses, or -1. */
  int firstRefused() {
    LongHeapPriorityQueue acquiring = new LongHeapPriorityQueue();
    for (int call = 0; call <= calls.size(); call++) {
      int now = call < calls.size() ? calls.start(call) : Integer.MAX_VALUE;
      while (!acquiring.isEmpty() && acquiring.firstLong() >> Integer.SIZE < now) {
        int granted = (int) acquiring.dequeueLong();
        if (!acquire(granted)) {
          return granted;
        }
      }
      if (call == calls.size() || calls.outcome(call) == Outcome.FAIL) {
        continue;
      }
      boolean acquires = Mutex.acquires(calls.f(call));
      if (calls.outcome(call) == Outcome.INFO) {
        (acquires ? spareAcquires : spareReleases)
            .computeIfAbsent(owner(call), owner -> new IntArrayList(1))
            .add(call);
      } else if (acquires) {
        acquiring.enqueue(calls.byEnd(call));
      } else if (!release(call)) {
        return call;
      }
    }
    return -1;
  }

  /** The latest acquire that was taken, or -1. */
  int lastGrant() {
    return lastGrant;
  }

  Counterexample explain(int refused) {
    // The holder's next release shows that it came too late.
    int release = lastRelease;
    for (int call = lastGrant + 1; state.owner() != null && call < calls.size(); call++) {
      if (calls.start(call) > calls.start(refused)
          && call > lastRelease
          && calls.outcome(call) != Outcome.FAIL
          && !Mutex.acquires(calls.f(call))
          && owner(call).equals(state.owner())) {
        release = call;
        break;
      }
    }
    return Counterexample.of(model, calls, refused, List.of(state), Context.of(lastGrant, release));
  }

  private boolean acquire(int call) {
    while (!take(call)) {
      int spare = spend(spareReleases, state.owner());
      if (spare < 0 || !release(spare)) {
        return false;
      }
    }
    lastGrant = call;
    lastRelease = -1;
    return true;
  }

  private boolean release(int call) {
    if (!take(call)) {
      int spare = spend(spareAcquires, owner(call));
      if (spare < 0 || !acquire(spare) || !take(call)) {
        return false;
      }
    }
    lastRelease = call;
    return true;
  }

  private boolean take(int call) {
    if (model.step(state, calls.operation(call)) instanceof Step.Next<OwnedMutex.State> next) {
      state = next.state();
      return true;
    }
    return false;
  }

  private Object owner(int call) {
    return OwnedMutex.owner(calls.operation(call));
  }

  private static int spend(Map<Object, IntArrayList> spares, @Nullable Object owner) {
    IntArrayList left = spares.get(owner);
    return left == null || left.isEmpty() ? -1 : left.popInt();
  }
}
