package dev.lockbench.runformat.bench;

/**
 * What became of the calls.
 *
 * @param granted acquires that were granted
 * @param timeouts acquires that were refused when their wait ended
 * @param errors acquires and releases that threw
 * @param firstError the first of those exceptions, or empty
 * @param overruns holds that lasted beyond their lease, which is no fault of the lock
 * @param overlaps grants made while another holder was inside its lease; any makes a cell void
 */
public record Calls(
    long granted, long timeouts, long errors, String firstError, long overruns, long overlaps) {}
