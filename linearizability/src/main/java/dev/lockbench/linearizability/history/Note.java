package dev.lockbench.linearizability.history;

/** An entry that is no call, such as the nemesis's. It is only displayed. */
public record Note(Moment moment, Operation operation) {}
