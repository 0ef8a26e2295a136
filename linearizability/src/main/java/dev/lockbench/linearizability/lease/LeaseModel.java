package dev.lockbench.linearizability.lease;

import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.history.Values;
import dev.lockbench.linearizability.model.Effect;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The lease model as a step function: a lock that is free once its holder gives it up, or its
 * deadline has passed. The state is the standing promise on each key.
 *
 * <p>A later {@code remaining} can move a deadline, and no step can see ahead. So a call that
 * starts or gives up a promise carries it as {@code :promise [start deadline]}, and the others
 * change nothing. {@link LeaseHistory} writes that field, and {@link LeaseEngine#through} works it
 * out.
 */
public final class LeaseModel implements Model<Map<String, LeaseModel.Standing>> {

  /** A promise that has not been given up. */
  public record Standing(@Nullable Object holder, long start, long deadline) {
    @Override
    public String toString() {
      return "promised to %s from :time %d to %d".formatted(Values.show(holder), start, deadline);
    }
  }

  @Override
  public Map<String, Standing> initial() {
    return Map.of();
  }

  @Override
  public Step<Map<String, Standing>> step(Map<String, Standing> state, Operation operation) {
    if (!(operation.field("promise") instanceof List<?> times)) {
      return Step.to(state);
    }
    String key = LeaseCalls.key(operation);
    Standing mine =
        new Standing(operation.field("holder"), (Long) times.get(0), (Long) times.get(1));
    Map<String, Standing> next = new HashMap<>(state);
    if (LeaseCalls.kind(operation) == LeaseCall.Kind.ACQUIRE) {
      Standing before = next.put(key, mine);
      if (before != null && before.deadline() > mine.start()) {
        return Step.refuse("that promise still stood when this one began");
      }
    } else {
      next.remove(key, mine);
    }
    return Step.to(Map.copyOf(next));
  }

  @Override
  public Effect effect(Operation operation) {
    return operation.field("promise") == null ? Effect.READS : Effect.DEPENDS;
  }

  @Override
  public void validate(Operation operation, Outcome outcome) {
    LeaseCalls.amount(operation, outcome);
  }

  @Override
  public String describe(Map<String, Standing> state) {
    return state.isEmpty()
        ? "free"
        : state.values().stream().map(Standing::toString).collect(Collectors.joining(", "));
  }
}
