package dev.lockbench.verify.property;

import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Trace;
import java.util.List;
import java.util.Optional;

/** A lock that comes free, by release or by its crashed holder's lease ending, reaches a waiter. */
final class WakeUp {
  private WakeUp() {}

  static Ruling rule(Trace trace) {
    return Ruling.of(
        trace.calls().stream()
            .filter(call -> call.isAcquire() && !call.patience().isZero() && !call.isUnknown())
            .map(waiter -> rule(trace, waiter)));
  }

  private static Ruling rule(Trace trace, Call waiter) {
    List<Promise> others =
        trace.promises().stream()
            .filter(
                p ->
                    p.start() < waiter.end()
                        && p.givenUp() > waiter.start()
                        && !p.acquire().equals(waiter.lease()))
            .toList();
    boolean hasRivals =
        trace.calls().stream()
            .anyMatch(
                call ->
                    call.overlaps(waiter.start(), waiter.end())
                        && call.isAcquire()
                        && !call.equals(waiter));
    if (others.size() != 1 || others.get(0).givenUp() > waiter.end() || hasRivals) {
      return Ruling.Plain.UNTESTED;
    }
    return freedAt(trace, others.get(0))
        .map(freed -> judge(trace, waiter, freed))
        .orElse(Ruling.Plain.UNTESTED);
  }

  private static Ruling judge(Trace trace, Call waiter, long freed) {
    long from =
        trace.faultsMetBy(waiter).stream().mapToLong(Disturbance::end).reduce(freed, Math::max);
    long promptness = trace.limits().promptness().toNanos();
    if (from == Trace.NEVER || waiter.start() + waiter.patience().toNanos() - from < promptness) {
      return Ruling.Plain.UNTESTED;
    }
    if (waiter.end() - from <= promptness) {
      return Ruling.heldIf(waiter.isGrant());
    }
    return new Ruling.Violated(
        from,
        waiter.end(),
        List.of(waiter.actor()),
        "%s went on waiting for %s after the lock was free"
            .formatted(waiter.actor(), Words.time(waiter.end() - from)));
  }

  private static Optional<Long> freedAt(Trace trace, Promise hold) {
    long earliest = hold.start() + trace.traits().minHold().toNanos();
    return trace.calls().stream()
        .filter(
            call ->
                call.start() == hold.givenUp()
                    && call.actor().equals(Words.holder(hold))
                    && call.succeeded())
        .filter(call -> !call.isRelease() || trace.faultsMetBy(call).isEmpty())
        .map(call -> call.isRelease() ? Math.max(earliest, call.end()) : call.end() + trace.lease())
        .findFirst();
  }
}
