package dev.lockbench.verify.schedule;

import static dev.lockbench.verify.schedule.Plan.A;
import static dev.lockbench.verify.schedule.Plan.A2;
import static dev.lockbench.verify.schedule.Plan.B;
import static dev.lockbench.verify.schedule.Plan.C;
import static dev.lockbench.verify.schedule.Plan.plan;

import dev.lockbench.api.Traits;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.verify.record.Actors;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Schedules without a fault: contention, odd leases, waits and threads.
 *
 * @param threads whether a client can have several
 */
record PlainSchedules(Traits traits, boolean threads) {
  Stream<Schedule> all() {
    Leases leases = new Leases(traits);
    Stream.Builder<Schedule> all = Stream.builder();
    BiConsumer<Plan, Leases.Lease> add = (plan, lease) -> all.add(plan.under(Fault.NONE, lease));

    add.accept(
        plan().take(A).challenge(B).challenge(C).release(A).take(B).challenge(A).release(B),
        leases.lasting());
    add.accept(plan().cycle(A, 2).take(A).challenge(B).release(A).swept(), leases.brief());
    add.accept(plan().take(A).then(new Step.Aside(B)).challenge(C).release(A), leases.lasting());
    add.accept(churn(A, B, "D").sleep(1), leases.roomy());
    if (!traits.renews()) {
      Stream.of(leases.brief(), leases.fractional())
          .forEach(lease -> add.accept(plan().take(A).take(B).challenge(C), lease));
    }
    if (!traits.renews() && traits.fixedLease().isEmpty()) {
      // A holder's lease is its own, whatever lease a contender asks for.
      add.accept(
          plan().then(new Step.UseLease(B, 10)).take(B).keepTrying(A, 2).release(B).probedBy(C),
          leases.brief());
    }
    if (traits.tokens()) {
      // A counter that expires with the lock would start again.
      add.accept(plan().cycle(A, 2).sleep(6).cycle(B, 1), leases.brief());
    }
    if (traits.waits()) {
      add.accept(
          plan().take(B).waitFor(A, 1).release(B).await(A).challenge(C).release(A).swept(),
          leases.roomy());
      add.accept(
          plan().take(B).waitFor(A, 0.05).await(A).challenge(C).release(B),
          leases.about(Duration.ofSeconds(4)));
      add.accept(
          plan()
              .take(B)
              .waitFor(A, 0.3)
              .waitFor("D", 0.3)
              .release(B)
              .await(A)
              .await("D")
              .challenge(C),
          leases.roomy());
      if (!traits.renews()) {
        add.accept(
            plan().take(B).waitFor(A, 1).sleep(0.25).release(B).await(A).take(C), leases.roomy());
        // The holder's lease ends under the waiter.
        add.accept(plan().take(B).waitFor(A, 1.5).await(A).challenge(C), leases.brief());
      }
    }
    if (threads) {
      add.accept(
          plan().take(A).challenge(A2).challenge(C).release(A).take(A2).challenge(A).release(A2),
          leases.lasting());
      add.accept(plan().take(A).then(new Step.Aside(A2)).challenge(C).release(A), leases.lasting());
      add.accept(plan().take(A).then(new Step.Aside(A)).challenge(C).release(A), leases.lasting());
      add.accept(plan().take(B).then(new Step.Nest(A)).challenge(C).release(B), leases.lasting());
      add.accept(churn(A, A2, "A3", B, "B2").sleep(1), leases.roomy());
      if (traits.waits()) {
        Plan handedOn = plan().take(A).waitFor(A2, 1).sleep(0.25).release(A).await(A2);
        add.accept(traits.renews() ? handedOn.challenge(C) : handedOn.take(C), leases.roomy());
        add.accept(
            plan().take(A).waitFor(A2, 0.1).await(A2).challenge(C).release(A), leases.roomy());
      }
    }
    return all.build();
  }

  private static Plan churn(String... actors) {
    Plan plan = plan();
    Stream.of(actors).forEach(who -> plan.then(new Step.Churn(who, Actors.process(who))));
    return plan;
  }
}
