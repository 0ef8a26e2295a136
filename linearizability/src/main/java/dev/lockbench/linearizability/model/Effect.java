package dev.lockbench.linearizability.model;

/** What an operation does to the state, whatever that state is. */
public enum Effect {
  /** It may be refused, and never changes the state. */
  READS,
  /** It is never refused, and always leaves the same state. */
  OVERWRITES,
  /** Anything else. */
  DEPENDS
}
