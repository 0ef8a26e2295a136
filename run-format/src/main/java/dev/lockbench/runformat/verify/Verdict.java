package dev.lockbench.runformat.verify;

import dev.lockbench.runformat.Labelled;

/** What the trials of one cell showed. */
public enum Verdict implements Labelled {
  HELD,
  VIOLATED,
  INCONCLUSIVE,
  NOT_APPLICABLE
}
