package dev.lockbench.verify.record;

/**
 * Why a trial did not go as scheduled. What it found by order alone still stands, but it shows
 * nothing to have held.
 */
public record Trouble(Kind kind, String explanation) {
  /** What went wrong. */
  public enum Kind {
    /** The machine was too slow for the lease. A longer lease may do. */
    TOO_SLOW,
    /** A client could not connect or lock before any fault began. */
    NO_START,
    /** A call never returned. */
    HUNG,
    /** A client did not time out, so its timeout was not tested. */
    NO_TIMEOUT
  }
}
