package dev.lockbench.reports.findings;

import dev.lockbench.runformat.Labelled;
import dev.lockbench.runformat.verify.Grade;

/** A grade, or the lack of one, in the order in which strategies are listed. */
public enum Standing implements Labelled {
  FENCED("Protects data", Grade.FENCED.meaning()),
  LEASE_SAFE("Avoids duplicate work", Grade.LEASE_SAFE.meaning()),
  INCONCLUSIVE("Too little evidence", "the trials showed too little for a grade"),
  UNVERIFIED("Safety not tested", "measured, but not tried under faults"),
  VOID("Do not use", "two clients held it at once during a benchmark"),
  BROKEN("Do not use", Grade.BROKEN.meaning());

  private final String advice;
  private final String meaning;

  Standing(String advice, String meaning) {
    this.advice = advice;
    this.meaning = meaning;
  }

  static Standing of(Grade grade) {
    return switch (grade) {
      case FENCED -> FENCED;
      case LEASE_SAFE -> LEASE_SAFE;
      case INCONCLUSIVE -> INCONCLUSIVE;
      case BROKEN -> BROKEN;
    };
  }

  public String advice() {
    return advice;
  }

  public String meaning() {
    return meaning;
  }

  public boolean unsafe() {
    return this == VOID || this == BROKEN;
  }
}
