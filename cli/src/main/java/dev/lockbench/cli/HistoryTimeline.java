package dev.lockbench.cli;

import dev.lockbench.linearizability.Result;
import dev.lockbench.linearizability.engine.Counterexample;
import dev.lockbench.linearizability.history.Call;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Moment;
import dev.lockbench.linearizability.history.Note;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.history.Values;
import dev.lockbench.linearizability.lease.LeaseCall;
import dev.lockbench.linearizability.lease.LeaseCalls;
import dev.lockbench.linearizability.lease.LeaseModel;
import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.linearizability.lease.Promises;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.runformat.verify.Timeline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A few calls of one key, for drawing: those around the counterexample, or else the first. */
final class HistoryTimeline {
  private static final int FIRST_CALLS = 100;
  private static final int CALLS_BEFORE = 12;
  private static final int CALLS_AFTER = 3;
  private static final int MOST_NOTES = 30;
  private static final String NEMESIS = "nemesis";

  /** The lease model goes by the clock; the others, by the order of the entries. */
  private final boolean timed;

  private final List<Call> window;
  private final long first;
  private final long last;

  private HistoryTimeline(List<Call> window, boolean timed) {
    this.timed = timed;
    this.window = window;
    first = window.stream().mapToLong(call -> at(call.invoked())).min().orElse(0);
    last =
        window.stream()
                .mapToLong(call -> at(Objects.requireNonNullElse(call.completed(), call.invoked())))
                .max()
                .orElse(Long.MAX_VALUE - 1)
            + 1;
  }

  static Timeline of(CheckedFile checked, Model<?> model) {
    Counterexample example =
        checked.result() instanceof Result.Invalid invalid ? invalid.counterexample() : null;
    Calls calls =
        checked.history().byKey().stream()
            .filter(key -> example == null || Objects.equals(key.key(), example.key()))
            .findFirst()
            .orElse(null);
    HistoryTimeline drawing =
        new HistoryTimeline(
            calls == null ? List.of() : window(calls, example), model instanceof LeaseModel);
    return drawing.draw(
        calls != null && drawing.timed ? drawing.holds(calls) : List.of(),
        checked.history().notes(),
        example);
  }

  private static List<Call> window(Calls calls, @Nullable Counterexample example) {
    if (example == null) {
      return IntStream.range(0, Math.min(FIRST_CALLS, calls.size())).mapToObj(calls::get).toList();
    }
    int refused = calls.indexOf(example.refused());
    IntStream near =
        IntStream.range(
                Math.max(0, refused - CALLS_BEFORE),
                Math.min(calls.size(), refused + CALLS_AFTER + 1))
            .filter(call -> mayMatter(calls.get(call), example.refused()));
    return IntStream.concat(near, example.context().stream().mapToInt(calls::indexOf))
        .distinct()
        .sorted()
        .mapToObj(calls::get)
        .toList();
  }

  /**
   * A failed call did not happen, but one that overlaps the refused call may have been misreported.
   */
  private static boolean mayMatter(Call call, Call refused) {
    Moment completed = call.completed();
    return call.outcome() != Outcome.FAIL
        || (completed != null && completed.place() > refused.invoked().place());
  }

  private Timeline draw(
      List<Timeline.Held> holds, List<Note> notes, @Nullable Counterexample example) {
    List<Timeline.Call> drawn = new ArrayList<>();
    for (Call call : window) {
      String outcome =
          call.outcome() == Outcome.INFO
              ? "unknown"
              : call.outcome().name().toLowerCase(Locale.ROOT);
      drawn.add(
          new Timeline.Call(
              lane(call),
              at(call.invoked()),
              end(call),
              name(call),
              outcome + ", " + call.lines()));
    }
    notes.stream()
        .filter(note -> at(note.moment()) >= first && at(note.moment()) <= last)
        .limit(MOST_NOTES)
        .forEach(
            note ->
                drawn.add(
                    new Timeline.Call(
                        NEMESIS,
                        at(note.moment()),
                        at(note.moment()),
                        note.operation().toString(),
                        "line " + note.moment().line())));
    List<String> lanes = drawn.stream().map(Timeline.Call::client).distinct().toList();
    Timeline.Violation violation =
        example == null
            ? new Timeline.Violation(0, 0, List.of())
            : violation(example.refused(), holds);
    return new Timeline(lanes, List.of(), drawn, List.of(), holds, List.of(), violation, Map.of());
  }

  /** Where two holds overlap, if they are drawn; otherwise the call that was refused. */
  private Timeline.Violation violation(Call refused, List<Timeline.Held> holds) {
    long granted = end(refused);
    long[] ends =
        holds.stream()
            .filter(hold -> hold.start() <= granted)
            .mapToLong(HistoryTimeline::endOf)
            .filter(end -> end > granted)
            .toArray();
    List<String> lanes = List.of(lane(refused));
    // Just short of the end, or the release that begins there would be marked too.
    return ends.length > 1
        ? new Timeline.Violation(granted, Arrays.stream(ends).min().orElseThrow() - 1, lanes)
        : new Timeline.Violation(at(refused.invoked()), granted, lanes);
  }

  private static long endOf(Timeline.Held hold) {
    return Math.min(hold.deadline(), Objects.requireNonNullElse(hold.givenUp(), Long.MAX_VALUE));
  }

  private List<Timeline.Held> holds(Calls calls) {
    List<LeaseCall> leaseCalls = LeaseCalls.of(calls);
    Map<LeaseCall, Call> shown = new HashMap<>();
    window.forEach(call -> shown.put(leaseCalls.get(calls.indexOf(call)), call));
    List<Timeline.Held> holds = new ArrayList<>();
    for (Promise promise : Promises.of(leaseCalls)) {
      Call acquire = shown.get(promise.acquire());
      if (acquire != null && !promise.isEmpty()) {
        Long givenUp = promise.givenUp() == Long.MAX_VALUE ? null : micros(promise.givenUp());
        Long token = acquire.operation().field("token") instanceof Long number ? number : null;
        holds.add(
            new Timeline.Held(
                lane(acquire),
                micros(promise.start()),
                micros(promise.deadline()),
                givenUp,
                token));
      }
    }
    return holds;
  }

  private String lane(Call call) {
    Object holder = timed ? call.operation().field("holder") : null;
    return holder == null
        ? "process " + Values.show(call.process())
        : "holder " + Values.show(holder);
  }

  private String name(Call call) {
    return timed ? call.operation().f() : call.operation().toString();
  }

  private long end(Call call) {
    Moment completed = call.completed();
    return completed == null ? last : at(completed);
  }

  private long at(Moment moment) {
    return timed ? micros(moment.time()) : moment.place();
  }

  private static long micros(long nanos) {
    return nanos / 1000;
  }
}
