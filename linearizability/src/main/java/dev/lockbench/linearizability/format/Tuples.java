package dev.lockbench.linearizability.format;

/** Whether values are {@code [key value]} pairs, as {@code jepsen.independent} writes them. */
public enum Tuples {
  YES,
  NO,
  /** Yes if the first invocations all have pairs, up to one that makes no sense otherwise. */
  DETECT
}
