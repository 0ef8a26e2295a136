package dev.lockbench.verify.schedule;

import static dev.lockbench.verify.schedule.Plan.A;
import static dev.lockbench.verify.schedule.Plan.A2;
import static dev.lockbench.verify.schedule.Plan.B;
import static dev.lockbench.verify.schedule.Plan.C;
import static dev.lockbench.verify.schedule.Plan.plan;

import dev.lockbench.api.Traits;
import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Faults that strike between calls, or whatever a client is doing.
 *
 * @param threads whether a client can have several
 */
record HolderSchedules(Traits traits, boolean threads) {
  Stream<Schedule> all() {
    return Stream.of(
            stopped(Fault.PAUSE),
            stopped(Fault.PARTITION),
            outstayed(),
            crashed(),
            interrupted(),
            skewed(),
            wornDown(),
            unreachable(Fault.PARTITION),
            unreachable(Fault.NODE_DOWN))
        .flatMap(Function.identity());
  }

  /** A holder is cut off for longer than its lease, and the lock moves on. */
  private Stream<Schedule> stopped(Fault fault) {
    Stream.Builder<Schedule> all = Stream.builder();
    all.add(
        plan().take(A).inject(fault, A).take(B).heal(A).conclude().under(fault, leases().brief()));
    all.add(
        plan()
            .cycle(B, 2)
            .take(A)
            .inject(fault, A)
            .take(B)
            .release(B)
            .heal(A)
            .sleep(traits.renews() ? 0.5 : 0)
            .conclude()
            .under(fault, leases().brief()));
    if (threads && traits.waits()) {
      // A thread that waits behind the holder must not inherit a lock that is gone.
      all.add(
          plan()
              .take(A)
              .waitFor(A2, 2)
              .inject(fault, A)
              .take(B)
              .heal(A)
              .release(A)
              .challenge(C)
              .release(B)
              .await(A2)
              .release(A2)
              .under(fault, leases().brief()));
    }
    return all.build();
  }

  /** Only the holder's thread stands still, and another thread of its process takes over. */
  private Stream<Schedule> outstayed() {
    return threads && !traits.renews()
        ? Stream.of(
            plan()
                .take(A)
                .then(new Step.Linger(A))
                .keepTrying(A2, 1.5)
                .heal(A)
                .release(A)
                .challenge(C)
                .release(A2)
                .under(Fault.PAUSE, leases().brief()))
        : Stream.empty();
  }

  private Stream<Schedule> crashed() {
    Stream.Builder<Schedule> all = Stream.builder();
    all.add(
        plan()
            .take(A)
            .inject(Fault.CRASH, A)
            .take(B)
            .challenge(C)
            .release(B)
            .swept()
            .under(Fault.CRASH, leases().brief()));
    if (traits.waits()) {
      all.add(
          plan()
              .take(A)
              .waitFor(B, 2)
              .inject(Fault.CRASH, A)
              .await(B)
              .challenge(C)
              .release(B)
              .under(Fault.CRASH, leases().roomy()));
      // A dead waiter, which meant to wait for much longer than recovery may take.
      all.add(
          plan()
              .take(B)
              .waitFor(A, 20)
              .inject(Fault.CRASH, A)
              .release(B)
              .under(Fault.CRASH, leases().brief()));
    }
    return all.build();
  }

  private Stream<Schedule> interrupted() {
    Stream<Plan> plans =
        Stream.of(
            plan().inject(Fault.INTERRUPT, A).acquire(A),
            plan().take(B).inject(Fault.INTERRUPT, A).acquire(A),
            plan().take(A).inject(Fault.INTERRUPT, A).challenge(C).release(A));
    Stream<Plan> waiting =
        traits.waits()
            ? Stream.of(plan().take(B).waitFor(A, 1).inject(Fault.INTERRUPT, A))
            : Stream.empty();
    return Stream.concat(plans, waiting)
        .map(plan -> plan.conclude().under(Fault.INTERRUPT, leases().brief()));
  }

  private Stream<Schedule> skewed() {
    long far = leases().lasting().length().multipliedBy(4).toMillis();
    Stream.Builder<Schedule> all = Stream.builder();
    for (long offset : List.of(far, -far)) {
      Step skew = new Step.SkewClock(A, offset);
      all.add(
          plan()
              .take(B)
              .then(skew)
              .challenge(A)
              .challenge(C)
              .release(B)
              .take(A)
              .challenge(C)
              .release(A)
              .under(Fault.CLOCK_SKEW, leases().lasting()));
      all.add(
          plan()
              .then(skew)
              .take(A)
              .inject(Fault.CRASH, A)
              .under(Fault.CLOCK_SKEW, leases().brief()));
      if (traits.waits()) {
        all.add(
            plan()
                .take(B)
                .then(skew)
                .waitFor(A, 0.5)
                .release(B)
                .conclude()
                .under(Fault.CLOCK_SKEW, leases().roomy()));
      }
    }
    if (threads && !traits.renews()) {
      // Two clients read the same time, which makes equal owners of values taken from the clock.
      all.add(
          plan()
              .then(new Step.RewindClock(A))
              .acquire(A)
              .then(new Step.Linger(A))
              .sleep(1.1)
              .then(new Step.RewindClock(B))
              .acquire(B)
              .release(A)
              .challenge(C)
              .under(Fault.PAUSE, leases().brief()));
    }
    return all.build();
  }

  private Stream<Schedule> unreachable(Fault fault) {
    Stream.Builder<Schedule> all = Stream.builder();
    all.add(
        plan()
            .inject(fault, A)
            .acquire(A)
            .heal(A)
            .take(B)
            .conclude()
            .under(fault, leases().brief()));
    all.add(
        plan()
            .take(B)
            .inject(fault, A)
            .waitFor(A, traits.waits() ? 0.005 : 0)
            .await(A)
            .heal(A)
            .conclude()
            .under(fault, leases().lasting()));
    all.add(
        plan()
            .take(A)
            .inject(fault, A)
            .release(A)
            .heal(A)
            .take(B)
            .conclude()
            .under(fault, leases().brief()));
    all.add(plan().take(A).inject(fault, A).heal(A).conclude().under(fault, leases().roomy()));
    if (traits.waits()) {
      all.add(
          plan()
              .take(B)
              .waitFor(A, 1)
              .inject(fault, A)
              .release(B)
              .sleep(0.1)
              .heal(A)
              .conclude()
              .under(fault, leases().roomy()));
    }
    return all.build();
  }

  /** Its very first call fails, or call after call does: enough to drain a pool that leaks. */
  private Stream<Schedule> wornDown() {
    IntFunction<Step> refuse =
        occurrence ->
            new Step.Inject(
                Fault.ERROR_REPLY,
                A,
                List.of(),
                new Aim(Aim.ANY, occurrence, false),
                AimedSchedules.BUSY);
    return Stream.of(
        plan()
            .then(new Step.Connect(A))
            .then(refuse.apply(1))
            .acquire(A)
            .conclude()
            .under(Fault.ERROR_REPLY, leases().brief()),
        plan()
            .then(refuse.apply(0))
            .keepTrying(A, 3000.0 / leases().brief().length().toMillis())
            .heal(A)
            .conclude()
            .under(Fault.ERROR_REPLY, leases().brief()));
  }

  private Leases leases() {
    return new Leases(traits);
  }
}
