package dev.lockbench.runformat.bench;

/**
 * A workload as it ran. Cells can be compared only where these are equal.
 *
 * @param clients application instances
 * @param threads threads of each client
 * @param keys how many locks; 0 gives each thread one of its own
 * @param skew the Zipf exponent by which keys are chosen; 0 is uniform
 * @param holdMillis the work done inside the lock
 * @param waitMillis how long an acquire may wait
 * @param roundTripMillis added by a proxy; 0 means that there is no proxy on the path
 * @param processes the JVMs over which the clients were spread
 */
public record WorkloadSettings(
    int clients,
    int threads,
    int keys,
    double skew,
    double holdMillis,
    double leaseMillis,
    double waitMillis,
    double roundTripMillis,
    int processes) {}
