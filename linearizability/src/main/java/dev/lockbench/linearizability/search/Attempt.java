package dev.lockbench.linearizability.search;

/** One way to explore the configurations, run a little at a time. */
interface Attempt {
  /** Where an attempt stands. */
  enum Status {
    RUNNING,
    VALID,
    INVALID,
    /** It took a shortcut, and ended in a way that the shortcut cannot prove. */
    GAVE_UP
  }

  /** Tries about this many moves. */
  Status run(int moves);

  Furthest furthest();
}
