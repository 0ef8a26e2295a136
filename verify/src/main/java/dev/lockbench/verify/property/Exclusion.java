package dev.lockbench.verify.property;

import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.linearizability.lease.Promises;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** No two promises overlap. It was tested if someone else tried while a promise stood. */
final class Exclusion {
  private Exclusion() {}

  static Ruling rule(Trace trace) {
    List<Promise> promises = trace.promises();
    return Promises.firstOverlap(promises)
        .<Ruling>map(overlap -> violation(trace, overlap))
        .orElseGet(() -> Ruling.heldIf(wasChallenged(trace, promises)));
  }

  private static boolean wasChallenged(Trace trace, List<Promise> promises) {
    long struck = trace.struck().orElse(Trace.NEVER);
    return promises.stream()
        .filter(promise -> !promise.isEmpty() && promise.end() >= struck)
        .anyMatch(
            promise ->
                trace.calls().stream()
                    .anyMatch(
                        call ->
                            call.isAcquire()
                                && call.lease().process() != promise.acquire().process()
                                && call.overlaps(
                                    Math.max(struck, promise.start()), promise.end())));
  }

  private static Ruling.Violated violation(Trace trace, Promises.Overlap overlap) {
    Promise first = overlap.first();
    Promise second = overlap.second();
    String holder = Words.holder(first);
    String intruder = Words.holder(second);
    String what =
        "%s was granted the lock while %s held it, with %s of the lease left"
            .formatted(intruder, holder, Words.time(first.deadline() - second.start()));
    return new Ruling.Violated(
        second.start(),
        Math.min(first.end(), second.end()),
        List.of(holder, intruder),
        meddling(trace, first, second)
            .map(
                command ->
                    "%s's %s reached Redis after the lock had passed to %s, and then %s"
                        .formatted(command.client(), command.name(), holder, what))
            .orElse(what));
  }

  /** The last command from a disturbed third client that Redis ran between the two grants. */
  private static Optional<Traffic> meddling(Trace trace, Promise first, Promise second) {
    List<String> holders =
        Stream.of(first, second).map(Words::holder).map(Actors::clientOf).toList();
    return trace.traffic().stream()
        .filter(
            command ->
                command.applied() > first.start()
                    && command.applied() < second.start()
                    && !holders.contains(command.client()))
        .filter(
            command ->
                trace.faults().stream()
                    .anyMatch(fault -> fault.actor().startsWith(command.client())))
        .max(Comparator.comparingLong(Traffic::applied));
  }
}
