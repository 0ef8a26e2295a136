package dev.lockbench.linearizability.lease;

import dev.lockbench.linearizability.history.Call;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.HistoryException;
import dev.lockbench.linearizability.history.Moment;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.history.Table;
import dev.lockbench.linearizability.history.Values;
import dev.lockbench.linearizability.lease.LeaseCall.Kind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

/** Turns the calls of a history back into what {@link LeaseHistory} was given. */
public final class LeaseCalls {
  /** Keeps a deadline from overflowing. */
  private static final Duration LONGEST = Duration.ofDays(36_500);

  private LeaseCalls() {}

  /** One for each call, in the same order, with the holders numbered from zero. */
  public static List<LeaseCall> of(Calls calls) {
    String source = calls.history().source();
    calls
        .history()
        .firstUntimedLine()
        .ifPresent(
            line -> {
              throw new HistoryException(
                  source,
                  line,
                  "the lease model needs a :time in whole nanoseconds on every entry");
            });
    Table<Object> holders = new Table<>();
    List<LeaseCall> leaseCalls = new ArrayList<>(calls.size());
    for (int index = 0; index < calls.size(); index++) {
      Call call = calls.get(index);
      Operation operation = call.operation();
      Moment completed = call.completed();
      if (completed != null && completed.time() < call.invoked().time()) {
        throw new HistoryException(
            source, completed.line(), "its :time is before that of its invocation");
      }
      leaseCalls.add(
          new LeaseCall(
              holders.number(holder(call)),
              key(operation),
              kind(operation),
              call.invoked().time(),
              completed == null ? Long.MAX_VALUE : completed.time(),
              LeaseCall.Outcome.valueOf(call.outcome().name()),
              amount(operation, call.outcome()),
              operation.field("token") instanceof Long token
                  ? OptionalLong.of(token)
                  : OptionalLong.empty()));
    }
    return leaseCalls;
  }

  static Object holder(Call call) {
    return Objects.requireNonNullElse(call.operation().field("holder"), call.process());
  }

  static String key(Operation operation) {
    Object key = operation.field("key");
    return key instanceof String name ? name : key == null ? "" : Values.show(key);
  }

  static Kind kind(Operation operation) {
    return switch (operation.f()) {
      case "acquire" -> Kind.ACQUIRE;
      case "remaining" -> Kind.REMAINING;
      case "release" -> Kind.RELEASE;
      case "crash" -> Kind.CRASH;
      default ->
          throw new IllegalArgumentException("it knows acquire, remaining, release and crash");
    };
  }

  static Duration amount(Operation operation, Outcome outcome) {
    Kind kind = kind(operation);
    if (outcome != Outcome.OK || kind == Kind.RELEASE || kind == Kind.CRASH) {
      return Duration.ZERO;
    }
    String field = kind == Kind.ACQUIRE ? "lease-ns" : "remaining-ns";
    if (!(operation.field(field) instanceof Long nanos)) {
      throw new IllegalArgumentException("its value needs a whole number under :" + field);
    }
    return Duration.ofNanos(Math.min(nanos, LONGEST.toNanos()));
  }
}
