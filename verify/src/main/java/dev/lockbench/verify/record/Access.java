package dev.lockbench.verify.record;

import java.util.OptionalLong;

/**
 * A read or write of the guarded counter.
 *
 * @param value what was read or written
 * @param accepted false if the token was below the highest that the counter had seen
 */
public record Access(
    String actor,
    int step,
    long time,
    boolean isWrite,
    long value,
    OptionalLong token,
    boolean accepted) {}
