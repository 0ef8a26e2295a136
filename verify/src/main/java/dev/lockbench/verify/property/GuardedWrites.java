package dev.lockbench.verify.property;

import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.verify.record.Access;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The counter loses no update, and takes an undisturbed client's write after the faults. */
final class GuardedWrites {
  private static final Set<Fault> DELAYS =
      EnumSet.of(
          Fault.PAUSE, Fault.LATE_REQUEST, Fault.LATE_REPLY, Fault.PARTITION, Fault.NODE_DOWN);

  private GuardedWrites() {}

  static Ruling rule(Trace trace) {
    Map<String, Integer> writesSeen = new HashMap<>();
    List<Access> writes = new ArrayList<>();
    boolean probeWrote = false;
    for (Access access : trace.accesses()) {
      if (!access.accepted()) {
        if (isFreshProbe(trace, access) && wasOutrankedFromTheStart(trace, access)) {
          return new Ruling.Violated(
              access.time(),
              access.time(),
              List.of(access.actor()),
              "the counter refused %s's new token %d, having seen a higher one"
                  .formatted(access.actor(), access.token().orElseThrow()));
        }
      } else if (!access.isWrite()) {
        writesSeen.put(access.actor(), writes.size());
      } else {
        if (writesSeen.getOrDefault(access.actor(), 0) < writes.size()) {
          Access lost = writes.get(writes.size() - 1);
          if (isLocksDoing(trace, lost, access)) {
            return new Ruling.Violated(
                lost.time(),
                access.time(),
                List.of(lost.actor(), access.actor()),
                "%s and %s both wrote the counter from what they had read earlier, so %1$s's update was lost"
                    .formatted(lost.actor(), access.actor()));
          }
        }
        writes.add(access);
        probeWrote |= trace.isProbe(access.step());
      }
    }
    return Ruling.heldIf(probeWrote);
  }

  /** A probe that a stall kept past its lease is rightly refused once a later holder has come. */
  private static boolean wasOutrankedFromTheStart(Trace trace, Access refused) {
    long asked = holdOf(trace, refused).orElseThrow().acquire().start();
    long token = refused.token().orElseThrow();
    return trace.promises().stream()
        .anyMatch(other -> other.start() < asked && other.acquire().token().orElse(token) > token);
  }

  private static boolean isFreshProbe(Trace trace, Access access) {
    String client = Actors.clientOf(access.actor());
    return trace.isProbe(access.step())
        && trace.calls().stream()
            .noneMatch(
                call ->
                    call.client().equals(client) && call.isGrant() && !trace.isProbe(call.step()));
  }

  /**
   * Without tokens, any holder that outstays its lease loses an update. That counts only if a
   * scheduled fault delayed it, and not if this machine did.
   */
  private static boolean isLocksDoing(Trace trace, Access one, Access other) {
    List<Promise> both =
        Stream.of(one, other)
            .flatMap(write -> holdOf(trace, write).stream())
            .sorted(Comparator.comparingLong(Promise::start))
            .toList();
    if (other.token().isPresent() || both.get(1).start() < both.get(0).end()) {
      return true;
    }
    String client = Actors.clientOf(Words.holder(both.get(0)));
    return trace.faultsMetBy(client, both.get(0).acquire().start(), both.get(1).start()).stream()
        .anyMatch(fault -> DELAYS.contains(fault.fault()));
  }

  private static Optional<Promise> holdOf(Trace trace, Access access) {
    return trace.promises().stream()
        .filter(
            promise ->
                Words.holder(promise).equals(access.actor()) && promise.start() <= access.time())
        .reduce((earlier, later) -> later);
  }
}
