package dev.lockbench.linearizability.history;

/**
 * An invocation or a completion.
 *
 * @param place its number among the history's entries, from 1; this alone orders them
 * @param line where it stands in the file
 * @param time its {@code :time} in nanoseconds; zero if it has none
 */
public record Moment(int place, int line, long time) {}
