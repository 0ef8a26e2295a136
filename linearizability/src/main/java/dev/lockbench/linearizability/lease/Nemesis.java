package dev.lockbench.linearizability.lease;

/**
 * A fault, kept in a history for display only.
 *
 * @param time on the clock of the calls, in nanoseconds
 * @param f what happened, such as {@code pause}
 */
public record Nemesis(long time, String f, String value) {}
