package dev.lockbench.linearizability.locks;

import dev.lockbench.linearizability.engine.Budget;
import dev.lockbench.linearizability.engine.Counterexample;
import dev.lockbench.linearizability.engine.Engine;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.model.OwnedMutex;
import java.util.Optional;

/**
 * Judges a lock with owners by trying the order that makes every hold as short as it can be. If
 * that order is refused, and the owners concerned made one call at a time, no other can do better.
 *
 * @param search decides when one of those owners had two calls open, which no Jepsen process has
 */
public record OwnerEngine(OwnedMutex model, Engine search) implements Engine {
  @Override
  public Optional<Counterexample> check(Calls calls, Budget budget) {
    ShortestHolds holds = new ShortestHolds(model, calls);
    int refused = holds.firstRefused();
    if (refused < 0) {
      return Optional.empty();
    }
    int until = calls.end(refused);
    return callsInTurn(calls, refused, until)
            && (holds.lastGrant() < 0 || callsInTurn(calls, holds.lastGrant(), until))
        ? Optional.of(holds.explain(refused))
        : search.check(calls, budget);
  }

  /** Whether this call's owner began no call before {@code until} while another was open. */
  private static boolean callsInTurn(Calls calls, int ownersCall, int until) {
    Object owner = OwnedMutex.owner(calls.operation(ownersCall));
    int openUntil = 0;
    for (int call = 0; call < calls.size() && calls.start(call) < until; call++) {
      if (calls.outcome(call) != Outcome.FAIL
          && OwnedMutex.owner(calls.operation(call)).equals(owner)) {
        if (calls.start(call) < openUntil) {
          return false;
        }
        openUntil = calls.end(call);
      }
    }
    return true;
  }
}
