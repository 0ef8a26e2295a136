package dev.lockbench.runformat.verify;

/** What a trial does. */
public record Schedule(Fault fault, long leaseMs) {}
