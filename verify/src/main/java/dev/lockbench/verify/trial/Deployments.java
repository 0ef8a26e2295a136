package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Testbed;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/**
 * The servers of a stage. Trials share one deployment, each on a key of its own, except that a
 * trial which strikes servers has servers to itself for as long as it lasts.
 */
final class Deployments implements AutoCloseable {
  /** The servers of one trial. */
  record Loan(Deployment deployment, boolean exclusive) {}

  /** Even idle servers take their share of the processor. */
  private static final int MOST_SERVERS = 36;

  private final Testbed testbed;
  private final int masters;
  private final Deployment shared;
  private final Queue<Deployment> spare = new ConcurrentLinkedQueue<>();

  private final Semaphore places;

  Deployments(Testbed testbed, Layout layout, int masters) {
    this.testbed = testbed;
    this.masters = masters;
    this.shared = testbed.deploy(layout, masters);
    this.places =
        new Semaphore(Math.max(1, MOST_SERVERS / Math.max(2, shared.nodes().size())), true);
  }

  Deployment shared() {
    return shared;
  }

  Loan borrow(Schedule schedule) throws InterruptedException {
    if (!testbed.ownsServers()
        || schedule.steps().stream()
            .noneMatch(step -> step instanceof Step.Strike || step instanceof Step.LagReplicas)) {
      return new Loan(shared, false);
    }
    places.acquire();
    try {
      boolean needsStandby = shared.layout() == Layout.SINGLE && schedule.fault() == Fault.FAILOVER;
      Deployment own =
          needsStandby
              ? testbed.deploy(Layout.STANDBY, masters)
              : Objects.requireNonNullElseGet(
                  spare.poll(), () -> testbed.deploy(shared.layout(), masters));
      return new Loan(own, true);
    } catch (RuntimeException e) {
      places.release();
      throw e;
    }
  }

  /** Servers whose replicas were disturbed are not used again. */
  void giveBack(Loan loan, Schedule schedule, boolean finished) {
    if (!loan.exclusive()) {
      return;
    }
    Deployment deployment = loan.deployment();
    boolean hasReplicas =
        deployment.layout() != Layout.SINGLE && deployment.layout() != Layout.QUORUM;
    if (!finished
        || (hasReplicas
            && (schedule.fault() == Fault.FAILOVER || schedule.fault() == Fault.RESTART))) {
      try {
        deployment.close();
      } finally {
        places.release();
      }
    } else {
      spare.add(deployment);
      places.release();
    }
  }

  @Override
  public void close() {
    spare.forEach(Deployment::close);
    shared.close();
  }
}
