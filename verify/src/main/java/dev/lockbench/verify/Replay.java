package dev.lockbench.verify;

import dev.lockbench.runformat.verify.Counterexample;

/** What came of running a saved schedule again. */
public sealed interface Replay {
  /** The property was violated again, like this. */
  record Reproduced(Counterexample counterexample) implements Replay {}

  /** The fault struck, and the property was put to the test and held. */
  record NotReproduced() implements Replay {}

  /** The trial did not go as scheduled, or did not test the property. */
  record Inconclusive(String why) implements Replay {}
}
