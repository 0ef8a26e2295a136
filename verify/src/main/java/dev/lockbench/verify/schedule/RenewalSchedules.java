package dev.lockbench.verify.schedule;

import static dev.lockbench.verify.schedule.Plan.A;
import static dev.lockbench.verify.schedule.Plan.A2;
import static dev.lockbench.verify.schedule.Plan.B;
import static dev.lockbench.verify.schedule.Plan.plan;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import java.util.List;
import java.util.stream.Stream;

/** A holder keeps its lock for several leases while B keeps trying for it. */
record RenewalSchedules(Conduct conduct, boolean threads) {
  /** Well within the sixth of a lease that renewal must get through. */
  private static final double MOMENT = 0.05;

  Stream<Schedule> all() {
    if (!conduct.traits().renews()) {
      return Stream.empty();
    }
    Stream.Builder<Schedule> all = Stream.builder();
    all.add(plan().take(A).keepTrying(B, 4).release(A).under(Fault.NONE, conduct.leases().brief()));
    all.add(kept(plan().cycle(A, 1).take(A), Fault.NONE));
    if (threads) {
      all.add(kept(plan().take(A).then(new Step.Aside(A2)), Fault.NONE));
    }
    if (conduct.traits().waits()) {
      all.add(kept(plan().take(B).waitFor(A, 1).release(B).take(A), Fault.NONE));
    }
    all.add(kept(plan().take(A).strike(Fault.SCRIPT_FLUSH, List.of()), Fault.SCRIPT_FLUSH));
    all.add(kept(plan().take(A).inject(Fault.NODE_DOWN, A).sleep(MOMENT).heal(A), Fault.NODE_DOWN));
    for (Fault outage : List.of(Fault.PAUSE, Fault.PARTITION, Fault.NODE_DOWN)) {
      all.add(
          kept(
              plan().take(A).inject(outage, A).sleep(1.3).heal(A).sleep(0.5).release(A).take(A),
              outage));
    }
    for (Boundary at :
        conduct.boundaries().stream()
            .filter(boundary -> boundary.isIn(Situation.RENEW) && !boundary.isMessage())
            .toList()) {
      all.add(kept(at.before(Fault.LOST_REQUEST), Fault.LOST_REQUEST));
      all.add(kept(at.after(Fault.LOST_REPLY), Fault.LOST_REPLY));
      all.add(kept(at.refused(AimedSchedules.BUSY, 1), Fault.ERROR_REPLY));
      all.add(kept(at.before(Fault.LATE_REQUEST).sleep(MOMENT).heal(A), Fault.LATE_REQUEST));
      all.add(kept(at.after(Fault.LATE_REPLY).sleep(MOMENT).heal(A), Fault.LATE_REPLY));
      all.add(kept(at.before(Fault.PARTITION).sleep(MOMENT).heal(A), Fault.PARTITION));
      // A second failure, a lease later: the first must not have used up the lock's patience.
      all.add(
          kept(
              at.refused(AimedSchedules.BUSY, 1)
                  .sleep(1.1)
                  .then(
                      new Step.Inject(
                          Fault.ERROR_REPLY, A, at.nodes(), at.aim(), AimedSchedules.BUSY)),
              Fault.ERROR_REPLY));
    }
    return all.build();
  }

  private Schedule kept(Plan holding, Fault fault) {
    return holding.keepTrying(B, 2.1).release(A).under(fault, conduct.leases().roomy());
  }
}
