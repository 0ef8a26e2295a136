package dev.lockbench.linearizability.model;

import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.history.Values;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A lock that only its owner may release. The owner is the value's {@code :owner}, or the process.
 */
public enum OwnedMutex implements Model<OwnedMutex.State> {
  PLAIN,
  /** The owner may acquire again, and holds until it has released as often. */
  REENTRANT,
  /** Each grant carries a token that is higher than all before it. */
  FENCED;

  /** The owner is null while the lock is free; the token is the highest so far. */
  public record State(@Nullable Object owner, int depth, @Nullable Long token) {}

  public static Object owner(Operation operation) {
    Object named = operation.field("owner");
    return named != null
        ? named
        : Objects.requireNonNull(operation.process(), "the value names no :owner");
  }

  @Override
  public State initial() {
    return new State(null, 0, null);
  }

  @Override
  public Step<State> step(State state, Operation operation) {
    Object owner = owner(operation);
    boolean owns = owner.equals(state.owner());
    if (!Mutex.acquires(operation.f())) {
      return owns
          ? Step.to(new State(state.depth() > 1 ? owner : null, state.depth() - 1, state.token()))
          : Step.refuse("only the lock's owner can release it");
    }
    if (state.owner() != null && !(owns && this == REENTRANT)) {
      return Step.refuse(
          owns ? "the lock is not reentrant" : "its owner has not let go of the lock");
    }
    Long token = this == FENCED ? token(operation) : null;
    if (token != null && state.token() != null && token <= state.token()) {
      return Step.refuse("a token must be higher than every earlier one");
    }
    return Step.to(new State(owner, state.depth() + 1, token == null ? state.token() : token));
  }

  @Override
  public Operation relevant(Operation operation) {
    return new Operation(operation.f(), operation.value(), owner(operation));
  }

  @Override
  public void validate(Operation operation, Outcome outcome) {
    boolean granted = Mutex.acquires(operation.f()) && outcome == Outcome.OK;
    Object value = operation.value();
    if (value != null && !(value instanceof Long) && !(value instanceof Map)) {
      throw new IllegalArgumentException(
          "a value is nil, a token, or a map like {:owner \"a\", :token 7}");
    }
    if (this == FENCED && granted && token(operation) == null) {
      throw new IllegalArgumentException(
          "a grant needs a whole number as its value, or as the value's :token");
    }
  }

  @Override
  public String describe(State state) {
    return (state.owner() == null ? "free" : "held by " + Values.show(state.owner()))
        + (state.depth() > 1 ? ", " + state.depth() + " deep" : "")
        + (state.token() == null ? "" : ", last token " + state.token());
  }

  private static @Nullable Long token(Operation operation) {
    Object token = operation.value() instanceof Map ? operation.field("token") : operation.value();
    return (token == null ? operation.field("fence") : token) instanceof Long whole ? whole : null;
  }
}
