package dev.lockbench.verify.record;

/** A stretch of time in which the harness stood still. */
public record Stall(long start, long end) {
  public long nanos() {
    return end - start;
  }

  /** How much of it lies between these two times. */
  public long within(long from, long to) {
    return Math.max(0, Math.min(end, to) - Math.max(start, from));
  }
}
