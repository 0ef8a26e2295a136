package dev.lockbench.verify.property;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A lock that nobody holds is free: after a release that returned normally, and after a call that
 * said no. A probe is evidence only if nothing else could have left a key behind.
 */
final class Freeing {
  /** Faults that close idle connections, which a client finds out only by using them. */
  private static final Set<Fault> CUT_IDLE =
      EnumSet.of(Fault.NODE_DOWN, Fault.RESTART, Fault.FAILOVER);

  private Freeing() {}

  static Ruling afterRelease(Trace trace) {
    return Ruling.of(trace.probes().stream().map(probe -> afterRelease(trace, probe)));
  }

  static Ruling afterRefusal(Trace trace) {
    return trace.probes().stream()
        .findFirst()
        .map(probe -> afterRefusal(trace, probe))
        .orElse(Ruling.Plain.UNTESTED);
  }

  private static Ruling afterRelease(Trace trace, List<Call> probe) {
    List<Call> earlier = before(trace, probe.get(0));
    Optional<Call> granted = last(earlier.stream().filter(Call::isGrant));
    Optional<Call> released = granted.flatMap(grant -> releaseOf(earlier, grant));
    if (released.isEmpty()) {
      return Ruling.Plain.UNTESTED;
    }
    Call grant = granted.get();
    Call release = released.get();
    boolean fair =
        !release.client().equals(probe.get(0).client())
            && wasClean(trace, grant, release)
            && trace.promises().stream()
                .anyMatch(p -> p.acquire().equals(grant.lease()) && p.deadline() > release.start())
            && trace.traffic().stream()
                .noneMatch(
                    command ->
                        command.sent() < release.start()
                            && command.applied() != Trace.NEVER
                            && command.applied() > release.start())
            && earlier.stream()
                .noneMatch(call -> !call.equals(grant) && mayHaveLeftKey(trace, call, grant));
    return fair
        ? judge(
            trace,
            probe,
            grant,
            "%s's release returned normally, but the lock stayed taken".formatted(release.actor()))
        : Ruling.Plain.UNTESTED;
  }

  private static Ruling afterRefusal(Trace trace, List<Call> probe) {
    List<Call> earlier = before(trace, probe.get(0));
    Optional<Call> refusal =
        last(
            earlier.stream()
                .filter(call -> call.isRefusal() && !call.client().equals(probe.get(0).client())));
    Optional<Call> suspect =
        last(
            earlier.stream()
                .filter(
                    call ->
                        call.isRefusal()
                            && (isDisturbed(trace, call) || !call.patience().isZero())));
    boolean fair =
        earlier.stream().noneMatch(Call::isUnknown)
            && earlier.stream()
                .filter(Call::isGrant)
                .allMatch(
                    grant ->
                        !isDisturbed(trace, grant)
                            && releaseOf(earlier, grant)
                                .filter(release -> wasClean(trace, grant, release))
                                .isPresent());
    if (!fair || (refusal.isEmpty() && suspect.isEmpty())) {
      return Ruling.Plain.UNTESTED;
    }
    Call call = suspect.or(() -> refusal).orElseThrow();
    Ruling ruling =
        judge(
            trace, probe, call, "%s was told no, yet left the lock taken".formatted(call.actor()));
    // After plain refusals alone, a lock that stays taken is the release's doing.
    return suspect.isEmpty() && ruling instanceof Ruling.Violated ? Ruling.Plain.UNTESTED : ruling;
  }

  /** Held if the probe got the lock before the culprit's lease could have run out. */
  private static Ruling judge(Trace trace, List<Call> probe, Call culprit, String what) {
    long lastGrant =
        last(before(trace, probe.get(0)).stream().filter(Call::isGrant))
            .map(Call::end)
            .orElse(culprit.start());
    long from = Math.max(probe.get(0).start(), lastGrant + trace.traits().minHold().toNanos());
    List<Call> attempts = probe.stream().takeWhile(Call::isAcquire).toList();
    if (attempts.stream().anyMatch(Call::isUnknown)) {
      return Ruling.Plain.UNTESTED;
    }
    Optional<Call> late =
        attempts.stream()
            .filter(
                call ->
                    call.isRefusal() && call.start() - from >= trace.limits().release().toNanos())
            .findFirst();
    if (late.isPresent()) {
      Call refused = late.get();
      return new Ruling.Violated(
          from,
          refused.end(),
          List.of(culprit.actor(), refused.actor()),
          "%s: %s was still refused %s later"
              .formatted(what, refused.actor(), Words.time(refused.start() - from)));
    }
    return Ruling.heldIf(
        attempts.stream()
            .anyMatch(call -> call.isGrant() && call.end() < culprit.start() + trace.lease()));
  }

  private static boolean wasClean(Trace trace, Call grant, Call release) {
    List<Traffic> commands = trace.commandsOf(release);
    boolean cutBefore =
        trace.faults().stream()
            .anyMatch(fault -> CUT_IDLE.contains(fault.fault()) && fault.start() < release.end());
    boolean connectionsFresh =
        !cutBefore
            || (trace.faults().stream().allMatch(fault -> fault.end() < grant.start())
                && nodes(commands).containsAll(nodes(trace.commandsOf(grant))));
    return release.succeeded()
        && trace.faultsMetBy(release).isEmpty()
        && connectionsFresh
        // What a release leaves for the background can meet a fault after it has returned.
        && trace.faults().stream()
            .noneMatch(fault -> fault.reaches(release.client()) && fault.start() > release.start());
  }

  /** A caller that retries after an exception may re-enter a lock it does not know it holds. */
  private static boolean mayHaveLeftKey(Trace trace, Call call, Call grant) {
    if (call.isUnknown() && (call.actor().equals(grant.actor()) || call.end() == Trace.NEVER)) {
      return true;
    }
    long settled =
        trace.faultsMetBy(call).stream().mapToLong(Disturbance::end).reduce(call.end(), Math::max);
    boolean recent =
        settled == Trace.NEVER
            || grant.start() - settled < trace.lease() + call.patience().toNanos();
    return recent && (call.isUnknown() || isDisturbed(trace, call));
  }

  private static boolean isDisturbed(Trace trace, Call call) {
    return !trace.faultsMetBy(call).isEmpty();
  }

  private static List<Call> before(Trace trace, Call probe) {
    return trace.calls().stream()
        .filter(call -> call.start() < probe.start() && (call.isAcquire() || call.isRelease()))
        .toList();
  }

  private static Optional<Call> releaseOf(List<Call> calls, Call grant) {
    return calls.stream()
        .filter(
            call ->
                call.isRelease()
                    && call.actor().equals(grant.actor())
                    && call.start() >= grant.end())
        .findFirst();
  }

  private static Set<Integer> nodes(List<Traffic> commands) {
    return commands.stream().map(Traffic::node).collect(Collectors.toSet());
  }

  private static Optional<Call> last(Stream<Call> calls) {
    return calls.max(Comparator.comparingLong(Call::end));
  }
}
