package dev.lockbench.verify.record;

import java.util.List;

/**
 * What remained once the lock was no longer used.
 *
 * @param keys the trial's keys that were still there after the time allowed for recovery
 * @param quietFrom from when no more commands were expected
 */
public record Sweep(List<String> keys, long quietFrom) {}
