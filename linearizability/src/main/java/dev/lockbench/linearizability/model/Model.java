package dev.lockbench.linearizability.model;

import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Outcome;

/**
 * A pure step function. Only {@link #initial} and {@link #step} need writing.
 *
 * @param <S> the state: immutable, with {@code equals} and {@code hashCode}, such as a record
 */
public interface Model<S> {
  S initial();

  /**
   * The state after an operation, or why it cannot happen in this state.
   *
   * @throws IllegalArgumentException if the model does not know the operation
   */
  Step<S> step(S state, Operation operation);

  /** A true answer speeds up the search a great deal. A false one makes its verdicts wrong. */
  default Effect effect(Operation operation) {
    return Effect.DEPENDS;
  }

  /**
   * The part of an operation that {@link #step} is given: by default all but the process. Calls
   * that are equal in this part are interchangeable.
   */
  default Operation relevant(Operation operation) {
    return new Operation(operation.f(), operation.value());
  }

  /** Throws if a history with this call should get no verdict. */
  default void validate(Operation operation, Outcome outcome) {
    step(initial(), relevant(operation));
  }

  /** The state as a counterexample shows it. */
  default String describe(S state) {
    return state.toString();
  }
}
