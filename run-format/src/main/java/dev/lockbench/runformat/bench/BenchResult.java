package dev.lockbench.runformat.bench;

import dev.lockbench.runformat.Labelled;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One cell: a strategy under a workload. An operation is one granted acquire and its release.
 *
 * @param workload the workload's name
 * @param topology such as {@code single} or {@code quorum}
 * @param ceiling true for the row that is no lock but two PINGs an operation, on the same path,
 *     with a thread for each hold there can be at once. A lock that saves round trips can exceed it
 * @param reason one sentence on why the outcome is not {@code measured}; otherwise empty
 * @param opsPerSecond the mean over the measured iterations; 0 without a measurement
 * @param p99WaitMicros of all acquire calls, granted or not; 0 without a measurement
 * @param flags what a reader must know before trusting the figures; to be shown beside them
 * @param settings the workload as it ran, with the lease fitted to the strategy
 * @param notes library versions, changed defaults, and what the harness did for this strategy
 * @param measurement present when the outcome is {@code measured} or {@code void}
 */
public record BenchResult(
    String strategy,
    String workload,
    String topology,
    boolean ceiling,
    Outcome outcome,
    String reason,
    double opsPerSecond,
    double p99WaitMicros,
    List<Flag> flags,
    WorkloadSettings settings,
    List<String> notes,
    @Nullable Measurement measurement) {

  /** What became of a cell. Only {@link #MEASURED} cells may be ranked or compared. */
  public enum Outcome implements Labelled {
    MEASURED,
    /** Two holders were inside their leases at once, so the figures are not those of a lock. */
    VOID,
    /** The strategy cannot run this workload or topology. */
    NOT_APPLICABLE,
    /** The strategy could not connect, hung, died or never granted. */
    FAILED
  }

  /** A doubt about a measured cell. */
  public enum Flag implements Labelled {
    /** The JIT compiler was still busy, or throughput still changing, while it was measured. */
    UNSTEADY,
    /**
     * The load generator's machine had no processor time to spare, so it may have set the limit.
     */
    SATURATED,
    /** Some calls threw. */
    ERRORS,
    /** Some acquires waited in vain. */
    TIMEOUTS
  }
}
