package dev.lockbench.verify.schedule;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import java.util.ArrayList;
import java.util.List;

/** Writes a schedule as a sentence of steps. A is the client that faults strike; C only checks. */
final class Plan {
  static final String A = "A";
  static final String B = "B";
  static final String C = "C";

  /** A second thread of A's. */
  static final String A2 = "A2";

  private final List<Step> steps = new ArrayList<>();
  private List<String> probes = List.of(C, A2, A, C);
  private boolean sweeps;

  static Plan plan() {
    return new Plan();
  }

  int size() {
    return steps.size();
  }

  Plan then(Step step) {
    steps.add(step);
    return this;
  }

  Plan then(Plan more) {
    steps.addAll(more.steps);
    return this;
  }

  Plan acquire(String who) {
    return waitFor(who, 0);
  }

  Plan waitFor(String who, double leases) {
    return then(new Step.Acquire(who, leases));
  }

  Plan take(String who) {
    return keepTrying(who, 0);
  }

  Plan keepTrying(String who, double leases) {
    return then(new Step.Take(who, leases));
  }

  Plan challenge(String who) {
    return then(new Step.Challenge(who));
  }

  Plan release(String who) {
    return then(new Step.Release(who));
  }

  Plan cycle(String who, int times) {
    return times == 0 ? this : then(new Step.Cycle(who, times));
  }

  Plan await(String who) {
    return then(new Step.Await(who));
  }

  Plan sleep(double leases) {
    return then(new Step.Sleep(leases));
  }

  Plan inject(Fault fault, String who) {
    return inject(fault, who, List.of());
  }

  Plan inject(Fault fault, String who, List<Integer> nodes) {
    return then(new Step.Inject(fault, who, nodes, null, null));
  }

  Plan awaitFault(String who, double leases) {
    return then(new Step.AwaitFault(who, leases));
  }

  Plan awaitGiveUp(String who) {
    return then(new Step.AwaitGiveUp(who));
  }

  Plan heal(String who) {
    return then(new Step.Heal(who));
  }

  Plan strike(Fault fault, List<Integer> nodes) {
    return then(new Step.Strike(fault, nodes, false));
  }

  /** Lets A's call end, and then checks. */
  Plan conclude() {
    return await(A).check();
  }

  /** Tests whatever hold there is, before and after A gives up what it thinks it has. */
  Plan check() {
    return challenge(C).release(A).challenge(C).await(B).release(B);
  }

  Plan probedBy(String... clients) {
    probes = List.of(clients);
    return this;
  }

  Plan swept() {
    sweeps = true;
    return this;
  }

  Schedule under(Fault fault, Leases.Lease lease) {
    return new Schedule(fault, lease.length().toMillis(), lease.endsEarly(), steps, probes, sweeps);
  }
}
