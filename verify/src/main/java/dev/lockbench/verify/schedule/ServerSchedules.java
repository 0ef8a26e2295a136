package dev.lockbench.verify.schedule;

import static dev.lockbench.verify.schedule.Plan.A;
import static dev.lockbench.verify.schedule.Plan.A2;
import static dev.lockbench.verify.schedule.Plan.B;
import static dev.lockbench.verify.schedule.Plan.C;
import static dev.lockbench.verify.schedule.Plan.plan;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.verify.record.Actors;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Faults of servers, on new keys and on keys with a past. */
record ServerSchedules(Conduct conduct, boolean threads) {
  static final List<Fault> LOSSES =
      List.of(Fault.RESTART, Fault.FAILOVER, Fault.EVICTION, Fault.CLOCK_JUMP);

  /** More than a lock that counts from one could catch up with during the probes. */
  private static final int PAST = 8;

  Stream<Schedule> all() {
    Stream<Schedule> flushes =
        Stream.of(flush(plan()).take(A), flush(plan().take(A)), flush(plan().take(B)).acquire(A))
            .map(
                plan ->
                    probedByAll(plan.conclude())
                        .under(Fault.SCRIPT_FLUSH, conduct.leases().brief()));
    return Stream.concat(flushes, LOSSES.stream().flatMap(this::losses));
  }

  private Stream<Schedule> losses(Fault fault) {
    Leases.Lease lasting = conduct.leases().lasting();
    // Clients take a while to find a server again, and that is not what is under test.
    Leases.Lease toWaitOut =
        conduct
            .leases()
            .about(
                Duration.ofMillis(fault == Fault.RESTART || fault == Fault.FAILOVER ? 2000 : 800));
    Plan lag = fault == Fault.FAILOVER ? plan().then(new Step.LagReplicas()) : plan();
    Plan strike = plan().strike(fault, conduct.isQuorum() ? List.of(0) : List.of());
    Plan aftermath = plan().challenge(B).release(A).take(B).challenge(C).release(B);

    Stream.Builder<Schedule> all = Stream.builder();
    BiConsumer<Plan, Leases.Lease> add =
        (plan, lease) -> all.add(probedByAll(plan).under(fault, lease));
    add.accept(plan().then(lag).acquire(A).then(strike).then(aftermath), lasting);
    add.accept(
        plan()
            .then(lag)
            .cycle(A, fault == Fault.FAILOVER ? 0 : PAST)
            .acquire(A)
            .then(strike)
            .take(B)
            .release(A)
            .release(B),
        toWaitOut);
    add.accept(
        plan()
            .cycle(A, PAST)
            .take(A)
            .then(lag)
            .inject(Fault.PAUSE, A)
            .then(strike)
            .take(B)
            .heal(A)
            .conclude(),
        toWaitOut);
    if (fault == Fault.FAILOVER) {
      add.accept(plan().take(A).then(lag).then(strike).then(aftermath), lasting);
      add.accept(plan().then(lag).cycle(A, PAST).then(strike).take(B).conclude(), lasting);
    }
    if (fault == Fault.EVICTION && conduct.traits().tokens()) {
      add.accept(
          plan()
              .cycle(A, PAST)
              .take(A)
              .then(new Step.Strike(fault, List.of(), true))
              .then(aftermath),
          lasting);
    }
    if (conduct.traits().waits()) {
      add.accept(
          plan().then(lag).acquire(B).waitFor(A, 1).then(strike).release(B).conclude(), toWaitOut);
      if (threads) {
        add.accept(
            plan()
                .then(lag)
                .acquire(A)
                .waitFor(A2, 0.2)
                .then(strike)
                .challenge(B)
                .release(A)
                .await(A2)
                .challenge(B)
                .release(A2),
            lasting);
      }
    }
    if (conduct.isQuorum()) {
      // A holds a bare majority, and one of its nodes forgets.
      int majority = conduct.masters() / 2 + 1;
      Plan bare =
          plan()
              .inject(Fault.NODE_DOWN, A, conduct.nodes(majority, conduct.masters()))
              .take(A)
              .heal(A);
      add.accept(
          bare.strike(fault, conduct.nodes(conduct.masters() - majority, majority))
              .challenge(B)
              .release(A),
          lasting);
    }
    return all.build();
  }

  private static Plan flush(Plan plan) {
    return plan.strike(Fault.SCRIPT_FLUSH, List.of());
  }

  /** The survivors go first: a newcomer might load the scripts that they forgot to. */
  private static Plan probedByAll(Plan plan) {
    return plan.probedBy(C, A2, A, Actors.NEWCOMER);
  }
}
