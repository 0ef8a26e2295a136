package dev.lockbench.linearizability.model;

/** What a model answers to an operation. */
public sealed interface Step<S> {
  /** The operation can happen, and leaves this state. */
  record Next<S>(S state) implements Step<S> {}

  /** The operation cannot happen. */
  record Refused<S>(String why) implements Step<S> {}

  static <S> Step<S> to(S state) {
    return new Next<>(state);
  }

  static <S> Step<S> refuse(String why) {
    return new Refused<>(why);
  }
}
