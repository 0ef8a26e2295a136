package dev.lockbench.runformat.bench;

/**
 * What the lock cost the servers, summed over all masters. The servers' own counters are the
 * source, so other traffic on a shared server counts too.
 *
 * @param commandsPerOp commands run for one acquisition, those inside scripts included
 * @param bytesPerOp bytes received and sent for one acquisition
 * @param serverCpuMicrosPerOp user and system time for one acquisition
 * @param connections those that the clients held open at the end of the cell
 * @param keysLeft keys that remained after every hold was released
 * @param keysLeftForever those of them that have no expiry
 */
public record Costs(
    double commandsPerOp,
    double bytesPerOp,
    double serverCpuMicrosPerOp,
    long connections,
    long keysLeft,
    long keysLeftForever) {}
