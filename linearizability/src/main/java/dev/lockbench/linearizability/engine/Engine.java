package dev.lockbench.linearizability.engine;

import dev.lockbench.linearizability.history.Calls;
import java.util.Optional;

/** Judges the calls on one key. */
@FunctionalInterface
public interface Engine {
  /**
   * Empty if the calls are linearizable.
   *
   * @throws Undecided if the budget ran out first
   */
  Optional<Counterexample> check(Calls calls, Budget budget);
}
