package dev.lockbench.verify.property;

import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Trace;
import java.util.List;
import java.util.Optional;

/** A live holder of a lock that renews keeps it for several leases, through brief faults too. */
final class Renewal {
  private Renewal() {}

  static Ruling rule(Trace trace) {
    if (!trace.traits().renews()) {
      return Ruling.Plain.UNTESTED;
    }
    return Ruling.of(trace.promises().stream().map(hold -> rule(trace, hold)));
  }

  private static Ruling rule(Trace trace, Promise hold) {
    String holder = Words.holder(hold);
    List<Call> attempts =
        trace.calls().stream()
            .filter(
                call ->
                    call.isAcquire()
                        && !call.actor().equals(holder)
                        && call.start() > hold.start()
                        && call.end() < hold.givenUp())
            .filter(call -> wasOnlyBrushed(trace, hold, call.end()))
            .toList();
    Optional<Call> taken = attempts.stream().filter(Call::isGrant).findFirst();
    if (taken.isPresent()) {
      Call grant = taken.get();
      return new Ruling.Violated(
          grant.end(),
          grant.end(),
          List.of(holder, grant.actor()),
          "%s's hold was not renewed: %s was granted the lock %s into it, with a lease of %s"
              .formatted(
                  holder,
                  grant.actor(),
                  Words.time(grant.end() - hold.start()),
                  Words.time(trace.lease())));
    }
    long struck = trace.struck().orElse(Trace.NEVER);
    return Ruling.heldIf(
        attempts.stream()
            .anyMatch(
                call ->
                    call.isRefusal()
                        && call.start() - hold.start() > 2 * trace.lease()
                        && call.start() - struck > trace.lease()));
  }

  /** Whether the hold met only faults that it must get through: brief, and a lease apart. */
  private static boolean wasOnlyBrushed(Trace trace, Promise hold, long until) {
    String client = Actors.clientOf(Words.holder(hold));
    long hiccup = trace.limits().hiccup().toNanos();
    List<Disturbance> met = trace.faultsMetBy(client, hold.acquire().start(), until);
    for (Disturbance fault : met) {
      boolean brief = fault.end() != Trace.NEVER && fault.end() - fault.start() <= hiccup;
      // One fault that strikes on several nodes at once is still one.
      boolean crowded =
          met.stream()
              .map(other -> other.start() - fault.start())
              .anyMatch(gap -> gap > hiccup && gap < trace.lease());
      if (!brief
          || crowded
          || fault.fault().losesData()
          || fault.fault().group() == Fault.Group.CLIENT) {
        return false;
      }
    }
    return true;
  }
}
