package dev.lockbench.verify.schedule;

import static dev.lockbench.verify.schedule.Plan.A;
import static dev.lockbench.verify.schedule.Plan.B;
import static dev.lockbench.verify.schedule.Plan.plan;

import dev.lockbench.api.Traits;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;

/**
 * A thing that client A does with the lock. Faults are aimed at each command that it sends then.
 */
public enum Situation {
  ACQUIRE(plan(), plan().acquire(A)),
  RELEASE(plan().take(A), plan().release(A)),
  CONTEND(plan().take(B), plan().acquire(A)),
  /** Starts to wait, and the holder releases. */
  WAIT(plan().take(B), plan().waitFor(A, 1).release(B)),
  /** Is waiting already when the holder releases. */
  WAKE(plan().take(B).waitFor(A, 1), plan().release(B)),
  /** Waits in vain. */
  GIVE_UP(plan().take(B), plan().waitFor(A, 0.15)),
  /** Releases while another waits. */
  HAND_OVER(plan().take(A).waitFor(B, 1), plan().release(A)),
  /** Finds a lock whose holder has let its lease run out. */
  TAKE_OVER(plan().take("D").sleep(1.05), plan().acquire(A)),
  /** Holds a lock that renews. */
  RENEW(plan().take(A), plan());

  private static final double AFTERWARDS_MS = 60;

  @SuppressWarnings("ImmutableEnumChecker") // Only ever copied from.
  private final Plan before;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Plan action;

  Situation(Plan before, Plan action) {
    this.before = before;
    this.action = action;
  }

  public boolean involvesWaiting() {
    return this == WAIT || this == WAKE || this == GIVE_UP || this == HAND_OVER;
  }

  /** Whether watching it takes a good part of a lease. */
  public boolean isSlow() {
    return this == TAKE_OVER || this == RENEW || this == GIVE_UP;
  }

  public boolean appliesTo(Traits traits) {
    return involvesWaiting() ? traits.waits() : !isSlow() || traits.renews() == (this == RENEW);
  }

  /** Plays the situation with this fault aimed at A, up to the moment it strikes. */
  Plan struckBy(Step.Inject injection) {
    return plan().then(before).then(injection).then(action).awaitFault(A, this == RENEW ? 1 : 0);
  }

  /** A run without faults, in which A's commands from {@link #firstStep} on are the situation's. */
  public Schedule rehearsal(Leases leases) {
    Leases.Lease lease =
        involvesWaiting() ? leases.roomy() : isSlow() ? leases.brief() : leases.lasting();
    Plan whole = plan().then(before).then(action);
    // What a client sends just after its call has returned belongs to the call.
    double afterwards = this == RENEW ? 0.9 : AFTERWARDS_MS / lease.length().toMillis();
    return (involvesWaiting() ? whole.await(A) : whole)
        .sleep(afterwards)
        .probedBy()
        .under(Fault.NONE, lease);
  }

  public int firstStep() {
    return before.size();
  }
}
