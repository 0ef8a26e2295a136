package dev.lockbench.linearizability.history;

import org.jspecify.annotations.Nullable;

/** The calls on one key, numbered from zero in the order they were invoked. */
public final class Calls {
  private final History history;
  private final @Nullable Object key;
  private final int[] members;

  Calls(History history, @Nullable Object key, int[] members) {
    this.history = history;
    this.key = key;
    this.members = members;
  }

  public History history() {
    return history;
  }

  /** Null for calls that name no key. */
  public @Nullable Object key() {
    return key;
  }

  public int size() {
    return members.length;
  }

  public Outcome outcome(int call) {
    return history.outcome(members[call]);
  }

  /** The place of the invocation. */
  public int start(int call) {
    return history.invocations.place(members[call]);
  }

  /** The place by which the call has taken effect; {@link Integer#MAX_VALUE} unless it is ok. */
  public int end(int call) {
    return outcome(call) == Outcome.OK
        ? history.completions.place(members[call])
        : Integer.MAX_VALUE;
  }

  /** A number that sorts calls by their {@link #end}, and is the call again when cast to int. */
  public long byEnd(int call) {
    return (long) end(call) << Integer.SIZE | call;
  }

  public String f(int call) {
    return history.operation(members[call]).f();
  }

  /** With its process. */
  public Operation operation(int call) {
    Operation shared = history.operation(members[call]);
    return new Operation(shared.f(), shared.value(), history.process(members[call]));
  }

  /** The number of this call, or -1. */
  public int indexOf(Call call) {
    for (int index = 0; index < members.length; index++) {
      Moment invoked = history.invocations.get(members[index]);
      if (invoked.equals(call.invoked())) {
        return index;
      }
    }
    return -1;
  }

  public Call get(int call) {
    return history.call(members[call]);
  }
}
