package dev.lockbench.runformat.bench;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The trade in choosing a lease: a short one is overrun, and a long one blocks the others after a
 * crash.
 *
 * @param holdMedianMillis the median of the log-normal hold times
 * @param holdP99Millis their 99th percentile
 * @param overrunTarget the share of holds that may outlast the recommended lease
 * @param recommendedLeaseMillis absent if no lease that was tried meets the target
 * @param advice one sentence that gives the recommendation and its price, or says why there is none
 * @param steps by rising lease
 */
public record LeaseSweep(
    String strategy,
    String topology,
    double holdMedianMillis,
    double holdP99Millis,
    double overrunTarget,
    @Nullable Double recommendedLeaseMillis,
    String advice,
    List<Step> steps) {

  /**
   * One lease.
   *
   * @param holds how many holds were made
   * @param overrunShare the share of them that outlasted the lease, 0 to 1
   * @param crashBlockMillis the median time from a holder's crash, just after its grant, until a
   *     waiter had the lock; absent if the waiters gave up
   */
  public record Step(
      double leaseMillis, long holds, double overrunShare, @Nullable Double crashBlockMillis) {}
}
