package dev.lockbench.runformat.verify;

import dev.lockbench.runformat.Labelled;

/** What a lock is checked for. */
public enum Property implements Labelled {
  EXCLUSION(Weight.REQUIRED, "no two holders at once inside their leases"),
  RELEASE(Weight.REQUIRED, "a released lock is free"),
  RECOVERY(Weight.REQUIRED, "the lock can be had again after the faults end"),
  RENEWAL(Weight.REQUIRED, "a live holder keeps a lock that renews"),
  FENCING(Weight.REQUIRED, "tokens are distinct and rise"),
  GUARDED_WRITES(Weight.FENCED, "a counter guarded by the lock loses no update"),
  WAKE_UP(Weight.ADVISORY, "a freed lock reaches a waiter promptly"),
  BOUNDED_WAIT(Weight.ADVISORY, "a call returns near its wait"),
  AVAILABILITY(Weight.ADVISORY, "a quorum lock works with a minority down"),
  ORPHANED_LOCK(Weight.ADVISORY, "a call that said no holds nothing"),
  LEFTOVERS(Weight.ADVISORY, "no keys or traffic remain");

  /** What a violation does to the grade. */
  public enum Weight {
    /** Makes the lock {@code broken}, unless Redis lost data. */
    REQUIRED,
    /** Keeps it from being {@code fenced}. */
    FENCED,
    /** Nothing. */
    ADVISORY
  }

  private final Weight weight;
  private final String meaning;

  Property(Weight weight, String meaning) {
    this.weight = weight;
    this.meaning = meaning;
  }

  public Weight weight() {
    return weight;
  }

  public String meaning() {
    return meaning;
  }

  /**
   * Whether this is judged only in trials where the fault cannot have left a key behind, and else
   * left to {@link #RECOVERY}. Whether a run has such a trial can depend on timing.
   */
  public boolean yieldsToRecoveryUnder(Fault fault) {
    return fault != Fault.NONE && (this == RELEASE || this == ORPHANED_LOCK);
  }
}
