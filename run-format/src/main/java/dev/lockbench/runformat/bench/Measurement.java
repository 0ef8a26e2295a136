package dev.lockbench.runformat.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one cell, over its measured iterations.
 *
 * @param acquire how long {@code tryAcquire} took, whether it granted, refused or threw
 * @param release how long {@code release} took
 * @param handOff from a holder's call of {@code release} to the grant to another thread that was
 *     already waiting; its count is 0 where nobody waited
 * @param costs absent where the server does not answer INFO
 * @param shareOfCeiling throughput over that of {@link BenchFile#ceilingOf}; absent without one
 * @param generatorCpu the share of the machine's processors that the clients' JVMs used, 0 to 1
 * @param files paths in the run folder of JMH's JSON and HdrHistogram's logs
 */
public record Measurement(
    Throughput throughput,
    Latency acquire,
    Latency release,
    Latency handOff,
    Fairness fairness,
    Calls calls,
    @Nullable Costs costs,
    @Nullable Double shareOfCeiling,
    double generatorCpu,
    double warmupSeconds,
    double measuredSeconds,
    List<String> files) {}
