package dev.lockbench.linearizability;

import dev.lockbench.linearizability.engine.Counterexample;

/** The verdict on a history. Invalid outranks unknown, which outranks valid. */
public sealed interface Result {
  /** Some order of the calls explains the history. */
  record Valid() implements Result {}

  /** No order does. */
  record Invalid(Counterexample counterexample) implements Result {}

  /** The time or the memory ran out. */
  record Unknown(String reason) implements Result {}

  default String verdict() {
    return this instanceof Valid ? "valid" : this instanceof Invalid ? "invalid" : "unknown";
  }
}
