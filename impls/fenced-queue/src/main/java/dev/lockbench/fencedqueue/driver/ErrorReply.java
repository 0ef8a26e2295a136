package dev.lockbench.fencedqueue.driver;

/** An error that Redis gave as its answer. */
public record ErrorReply(String text) {}
