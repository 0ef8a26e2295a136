package dev.lockbench.verify.property;

import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.verify.record.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tokens are distinct, and of two non-empty promises the later has the higher. */
final class Fencing {
  private Fencing() {}

  static Ruling rule(Trace trace) {
    Map<Long, Promise> byToken = new HashMap<>();
    Promise highest = null;
    for (Promise promise : trace.promises()) {
      if (promise.acquire().token().isEmpty()) {
        continue;
      }
      Promise twin = byToken.put(token(promise), promise);
      if (twin != null) {
        return violation(
            twin, promise, "%s was given the token %d, which %s had been given before");
      }
      if (promise.isEmpty()) {
        continue;
      }
      if (highest == null || token(promise) > token(highest)) {
        highest = promise;
      } else if (highest.end() <= promise.start() || highest.start() < promise.acquire().start()) {
        return violation(
            highest,
            promise,
            "%s was given the token %d after %s had held the higher " + token(highest));
      }
    }
    long struck = trace.struck().orElse(Trace.NEVER);
    List<Promise> compared =
        byToken.values().stream().filter(promise -> !promise.isEmpty()).toList();
    return Ruling.heldIf(
        compared.size() > 1 && compared.stream().anyMatch(promise -> promise.start() > struck));
  }

  private static long token(Promise promise) {
    return promise.acquire().token().orElseThrow();
  }

  private static Ruling violation(Promise earlier, Promise later, String sentence) {
    return new Ruling.Violated(
        later.start(),
        later.start(),
        List.of(Words.holder(earlier), Words.holder(later)),
        sentence.formatted(Words.holder(later), token(later), Words.holder(earlier)));
  }
}
