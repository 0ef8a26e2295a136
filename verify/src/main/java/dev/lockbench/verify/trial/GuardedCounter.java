package dev.lockbench.verify.trial;

import dev.lockbench.verify.record.Access;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** The resource that holders protect. It refuses a token below the highest it has seen. */
final class GuardedCounter {
  private final List<Access> accesses = new ArrayList<>();
  private long highestToken = Long.MIN_VALUE;
  private long value;

  synchronized OptionalLong read(String actor, int step, OptionalLong token) {
    return admit(actor, step, false, value, token) ? OptionalLong.of(value) : OptionalLong.empty();
  }

  synchronized void write(String actor, int step, long next, OptionalLong token) {
    if (admit(actor, step, true, next, token)) {
      value = next;
    }
  }

  synchronized List<Access> accesses() {
    return List.copyOf(accesses);
  }

  private boolean admit(String actor, int step, boolean isWrite, long amount, OptionalLong token) {
    boolean accepted = token.orElse(highestToken) >= highestToken;
    highestToken = Math.max(highestToken, token.orElse(highestToken));
    accesses.add(new Access(actor, step, System.nanoTime(), isWrite, amount, token, accepted));
    return accepted;
  }
}
