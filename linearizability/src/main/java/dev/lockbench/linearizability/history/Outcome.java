package dev.lockbench.linearizability.history;

/** How a call ended, in Jepsen's terms. */
public enum Outcome {
  /** It took effect once, between its invocation and its completion. */
  OK,
  /** It did not happen. */
  FAIL,
  /** It takes effect at any time after its invocation, or never. */
  INFO
}
