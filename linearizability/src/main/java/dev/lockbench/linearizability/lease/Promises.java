package dev.lockbench.linearizability.lease;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out what a lock promised from the calls on it, and whether two promises overlap. */
public final class Promises {
  private static final long FIXED_DRIFT = Duration.ofMillis(2).toNanos();

  /** Two promises on one key; the second began while the first still stood. */
  public record Overlap(Promise first, Promise second) {}

  private record Holder(int process, String key) {}

  private record Open(int index, boolean stated) {}

  private Promises() {}

  /** One promise for each granted acquire, empty ones included, in the order they start. */
  public static List<Promise> of(List<LeaseCall> calls) {
    List<Promise> promises = new ArrayList<>();
    Map<Holder, Open> open = new HashMap<>();
    for (LeaseCall call :
        calls.stream().sorted(Comparator.comparingLong(LeaseCall::start)).toList()) {
      Holder holder = new Holder(call.process(), call.key());
      Open hold = open.get(holder);
      if (call.kind() == LeaseCall.Kind.ACQUIRE) {
        if (call.outcome() == LeaseCall.Outcome.OK) {
          open.put(holder, new Open(promises.size(), false));
          promises.add(new Promise(call, deadline(call), Long.MAX_VALUE));
        }
      } else if (hold != null) {
        Promise promise = promises.get(hold.index());
        if (call.kind() == LeaseCall.Kind.REMAINING) {
          // The first answer replaces the lease; later ones can only extend it.
          long before = hold.stated() ? promise.deadline() : promise.start();
          promises.set(
              hold.index(),
              new Promise(promise.acquire(), Math.max(before, deadline(call)), promise.givenUp()));
          open.put(holder, new Open(hold.index(), true));
        } else {
          promises.set(
              hold.index(), new Promise(promise.acquire(), promise.deadline(), call.start()));
          open.remove(holder);
        }
      }
    }
    promises.sort(Comparator.comparingLong(Promise::start));
    return promises;
  }

  /** The earliest overlap among promises in the order they start. Equal times are concurrent. */
  public static Optional<Overlap> firstOverlap(List<Promise> promises) {
    Map<String, Promise> latest = new HashMap<>();
    for (Promise promise : promises) {
      if (!promise.isEmpty()) {
        Promise previous = latest.put(promise.acquire().key(), promise);
        if (previous != null && promise.start() < previous.end()) {
          return Optional.of(new Overlap(previous, promise));
        }
      }
    }
    return Optional.empty();
  }

  /** An answer of zero says nothing about when the hold ended, so it promises nothing. */
  private static long deadline(LeaseCall call) {
    long amount = call.amount().toNanos();
    return call.outcome() == LeaseCall.Outcome.OK && amount > 0
        ? call.start() + amount - amount / 100 - FIXED_DRIFT
        : Long.MIN_VALUE;
  }
}
