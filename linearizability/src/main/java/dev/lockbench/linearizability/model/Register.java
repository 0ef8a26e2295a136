package dev.lockbench.linearizability.model;

import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Values;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A register that starts as nil, with {@code read}, {@code write} and perhaps {@code cas}. */
public enum Register implements Model<Optional<Object>> {
  READ_WRITE,
  COMPARE_AND_SET;

  @Override
  public Optional<Object> initial() {
    return Optional.empty();
  }

  @Override
  public Step<Optional<Object>> step(Optional<Object> state, Operation operation) {
    Object value = operation.value();
    if (operation.f().equals("read")) {
      return value == null || value.equals(state.orElse(null))
          ? Step.to(state)
          : Step.refuse("a read must return the register's value");
    }
    if (operation.f().equals("write")) {
      return Step.to(Optional.ofNullable(value));
    }
    if (!operation.f().equals("cas") || this == READ_WRITE) {
      throw new IllegalArgumentException(
          this == READ_WRITE
              ? "it knows read and write; cas-register also knows cas"
              : "it knows read, write and cas");
    }
    if (!(value instanceof List<?> pair) || pair.size() != 2) {
      throw new IllegalArgumentException("the value of a cas is [expected new]");
    }
    return Objects.equals(pair.get(0), state.orElse(null))
        ? Step.to(Optional.ofNullable(pair.get(1)))
        : Step.refuse("a cas succeeds only if it expects the register's value");
  }

  @Override
  public Effect effect(Operation operation) {
    if (operation.f().equals("write")) {
      return Effect.OVERWRITES;
    }
    return operation.f().equals("cas")
            && operation.value() instanceof List<?> pair
            && !Objects.equals(pair.get(0), pair.get(1))
        ? Effect.DEPENDS
        : Effect.READS;
  }

  @Override
  public String describe(Optional<Object> state) {
    return Values.show(state.orElse(null));
  }
}
