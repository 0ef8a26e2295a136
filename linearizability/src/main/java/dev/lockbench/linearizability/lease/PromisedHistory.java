package dev.lockbench.linearizability.lease;

import dev.lockbench.linearizability.history.Call;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.Keyword;
import dev.lockbench.linearizability.history.Moment;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/**
 * A history as {@link LeaseModel} needs it: the calls that bear a promise, in the order of time.
 */
final class PromisedHistory {
  private record Event(Moment moment, boolean completes, int call, Promise promise) {}

  private PromisedHistory() {}

  static History of(Calls calls) {
    History history = new History(calls.history().source());
    int[] numbers = new int[calls.size()];
    for (Event event : events(calls)) {
      Call call = calls.get(event.call());
      int line = event.moment().line();
      OptionalLong time = OptionalLong.of(event.moment().time());
      if (event.completes()) {
        history.complete(
            numbers[event.call()], promised(call, event.promise()), Outcome.OK, line, time);
      } else {
        numbers[event.call()] = history.invoke(event.call(), calls.key(), line, time);
        // A promise is given up by calling, whatever comes of the call.
        if (call.outcome() != Outcome.OK) {
          history.abandon(numbers[event.call()], promised(call, event.promise()));
        }
      }
    }
    return history;
  }

  /** The call that one of ours was made from, whose number it has as its process. */
  static Call original(Calls calls, Call promised) {
    return calls.get((Integer) promised.process());
  }

  private static List<Event> events(Calls calls) {
    List<LeaseCall> leaseCalls = LeaseCalls.of(calls);
    PromiseIndex promises = new PromiseIndex(Promises.of(leaseCalls));
    List<Event> events = new ArrayList<>();
    for (int index = 0; index < calls.size(); index++) {
      Promise promise = promises.of(leaseCalls.get(index)).orElse(null);
      Call call = calls.get(index);
      if (promise != null) {
        events.add(new Event(call.invoked(), false, index, promise));
        if (call.outcome() == Outcome.OK && call.completed() != null) {
          events.add(new Event(call.completed(), true, index, promise));
        }
      }
    }
    events.sort(
        Comparator.comparingLong((Event event) -> event.moment().time())
            .thenComparing(Event::completes));
    return events;
  }

  private static Operation promised(Call call, Promise promise) {
    return new Operation(
        call.operation().f(),
        Map.of(
            new Keyword("key"), promise.acquire().key(),
            new Keyword("holder"), LeaseCalls.holder(call),
            new Keyword("promise"), List.of(promise.start(), promise.deadline())));
  }
}
