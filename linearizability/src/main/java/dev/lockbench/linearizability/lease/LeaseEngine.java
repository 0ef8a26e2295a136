package dev.lockbench.linearizability.lease;

import dev.lockbench.linearizability.engine.Budget;
import dev.lockbench.linearizability.engine.Counterexample;
import dev.lockbench.linearizability.engine.Engine;
import dev.lockbench.linearizability.history.Call;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Values;
import dev.lockbench.linearizability.lease.LeaseCall.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Judges a history by {@link Promises}, as a trial is judged. */
public final class LeaseEngine implements Engine {
  /** Lets an engine that steps through {@link LeaseModel} judge any lease history. */
  public static Engine through(Engine stepper) {
    return (calls, budget) ->
        PromisedHistory.of(calls).byKey().stream()
            .findFirst()
            .flatMap(promised -> stepper.check(promised, budget))
            .map(example -> inTermsOf(calls, example));
  }

  /** Swaps each call of a {@link PromisedHistory} for the one it was made from. */
  private static Counterexample inTermsOf(Calls calls, Counterexample example) {
    return new Counterexample(
        example.key(),
        PromisedHistory.original(calls, example.refused()),
        example.refusals(),
        example.context().stream().map(call -> PromisedHistory.original(calls, call)).toList(),
        example.omitted());
  }

  @Override
  public Optional<Counterexample> check(Calls calls, Budget budget) {
    List<LeaseCall> leaseCalls = LeaseCalls.of(calls);
    return Promises.firstOverlap(Promises.of(leaseCalls))
        .map(overlap -> explain(calls, leaseCalls, overlap.first(), overlap.second()));
  }

  private static Counterexample explain(
      Calls calls, List<LeaseCall> leaseCalls, Promise first, Promise second) {
    int firstAcquire = leaseCalls.indexOf(first.acquire());
    List<Call> context = new ArrayList<>(List.of(calls.get(firstAcquire)));
    // Of the answers that may have extended the promise, the last one shows the most.
    int lastAnswer = -1;
    for (int index = firstAcquire + 1; index < leaseCalls.size(); index++) {
      LeaseCall call = leaseCalls.get(index);
      if (call.process() != first.acquire().process()
          || !call.key().equals(first.acquire().key())) {
        continue;
      }
      if (call.kind() == Kind.REMAINING && call.amount().toNanos() > 0) {
        lastAnswer = index;
      } else if (call.kind() == Kind.RELEASE || call.kind() == Kind.CRASH) {
        context.add(calls.get(index));
        break;
      }
    }
    if (lastAnswer >= 0) {
      context.add(calls.get(lastAnswer));
    }
    context.sort(Comparator.comparingInt(call -> call.invoked().place()));
    Call refused = calls.get(leaseCalls.lastIndexOf(second.acquire()));
    String words =
        String.format(
            Locale.ROOT,
            "Holder %s was granted the lock (%s) while holder %s held it, %.3f ms before that hold was given up or ran out.",
            Values.show(LeaseCalls.holder(refused)),
            refused.lines(),
            Values.show(LeaseCalls.holder(calls.get(firstAcquire))),
            (first.end() - second.start()) / 1e6);
    return new Counterexample(calls.key(), refused, List.of(), context, 0, words);
  }
}
