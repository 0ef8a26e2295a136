package dev.lockbench.linearizability.model;

import dev.lockbench.linearizability.history.Operation;

/** Knossos's mutex: it is held or free, and anyone may release it. */
public final class Mutex implements Model<Boolean> {
  /** True for an acquire and false for a release; refuses any other function. */
  public static boolean acquires(String f) {
    return switch (f) {
      case "acquire" -> true;
      case "release" -> false;
      default -> throw new IllegalArgumentException("it knows acquire and release");
    };
  }

  @Override
  public Boolean initial() {
    return false;
  }

  @Override
  public Step<Boolean> step(Boolean held, Operation operation) {
    if (acquires(operation.f()) != held) {
      return Step.to(!held);
    }
    return Step.refuse(
        held
            ? "the lock is taken, and no release is left that could have freed it in time"
            : "the lock is free, and no acquire is left that could have taken it in time");
  }

  @Override
  public Operation relevant(Operation operation) {
    return new Operation(operation.f(), null);
  }

  @Override
  public String describe(Boolean held) {
    return held ? "held" : "free";
  }
}
