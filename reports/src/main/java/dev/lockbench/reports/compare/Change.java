package dev.lockbench.reports.compare;

import dev.lockbench.runformat.Labelled;

/**
 * One thing in two runs.
 *
 * @param subject a grade, a cell, or a workload's figure
 * @param why the size of the change, or its cause; may be empty
 */
public record Change(
    Kind kind, String strategy, String subject, String before, String after, String why) {

  /** Gravest first. */
  public enum Kind implements Labelled {
    WORSE,
    /** The baseline has evidence that the later run lacks. */
    LOST,
    /** Two runs of one lock can differ this much, or the intervals could hide a halving. */
    UNCLEAR,
    BETTER,
    /** Only the later run has evidence. */
    NEW,
    /** A figure that moved no further than its error. */
    SAME;

    public boolean regression() {
      return this == WORSE || this == LOST;
    }
  }

  /** One line for a terminal. */
  public String describe() {
    String line =
        kind.label()
            + ": "
            + strategy
            + ", "
            + subject
            + ": "
            + before
            + " -> "
            + after
            + (why.isEmpty() ? "" : " (" + why + ")");
    return line.replaceAll("\\p{Cc}", " ");
  }
}
