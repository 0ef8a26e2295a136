package dev.lockbench.verify;

import dev.lockbench.runformat.verify.Counterexample;

/** What came of running a saved schedule again. */
public sealed interface Replay {
  /** The property was violated again, like this. */
  record Reproduced(Counterexample counterexample) implements Replay {}

  /** The fault struck, and the property was not violated. */
  record NotReproduced() implements Replay {}

  /** The trial did not go as scheduled. */
  record Inconclusive(String why) implements Replay {}
}
