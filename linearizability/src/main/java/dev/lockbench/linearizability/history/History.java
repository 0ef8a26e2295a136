package dev.lockbench.linearizability.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Calls in the order they were invoked, stored by column in 24 to 44 bytes each. It is filled by
 * one thread, in the order things happened, and may then be read by many.
 */
public final class History {
  private static final int SHARED_OPERATIONS = 1 << 16;
  private static final int OUTCOME_BITS = 2;
  private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

  final Moments invocations = new Moments();
  final Moments completions = new Moments();
  private final Column results = new Column();
  private final Column callers = new Column();
  private final Column keyOfCall = new Column();
  private final Table<Operation> operations = new Table<>(SHARED_OPERATIONS);
  private final Table<Object> processes = new Table<>();
  private final Table<Optional<Object>> keys = new Table<>();
  private final List<Note> notes = new ArrayList<>();
  private final String source;
  private int size;
  private int entries;
  private int firstUntimedLine;

  /** The source is what messages call the history, such as its file's name. */
  public History(String source) {
    this.source = source;
  }

  /** Starts a call and returns its number. Every call must then be completed or abandoned. */
  public int invoke(Object process, @Nullable Object key, int line, OptionalLong time) {
    callers.set(size, processes.number(process));
    keyOfCall.set(size, keys.number(Optional.ofNullable(key)));
    invocations.set(size, callMoment(line, time));
    return size++;
  }

  public void complete(
      int call, Operation operation, Outcome outcome, int line, OptionalLong time) {
    completions.set(call, callMoment(line, time));
    setResult(call, operation, outcome);
  }

  /** Ends a call that has no completion. */
  public void abandon(int call, Operation operation) {
    setResult(call, operation, Outcome.INFO);
  }

  public void note(Operation operation, int line, OptionalLong time) {
    notes.add(new Note(new Moment(++entries, line, time.orElse(0)), operation));
  }

  public String source() {
    return source;
  }

  /** The number of calls, failed ones included. */
  public int size() {
    return size;
  }

  /** Calls that name no key count as one. */
  public int keyCount() {
    return keys.size();
  }

  public List<Note> notes() {
    return Collections.unmodifiableList(notes);
  }

  /** The line of the first invocation or completion that has no time. */
  public Optional<Integer> firstUntimedLine() {
    return firstUntimedLine == 0 ? Optional.empty() : Optional.of(firstUntimedLine);
  }

  /** The calls of each key, in the order the keys first appear. */
  public List<Calls> byKey() {
    int[] counts = new int[keys.size()];
    for (int call = 0; call < size; call++) {
      counts[keyOfCall.get(call)]++;
    }
    int[][] members = new int[counts.length][];
    List<Calls> parts = new ArrayList<>();
    for (int key = 0; key < counts.length; key++) {
      members[key] = new int[counts[key]];
      parts.add(new Calls(this, keys.get(key).orElse(null), members[key]));
    }
    for (int call = size - 1; call >= 0; call--) {
      int key = keyOfCall.get(call);
      members[key][--counts[key]] = call;
    }
    return parts;
  }

  public Call call(int call) {
    Moment completed = completions.place(call) == 0 ? null : completions.get(call);
    return new Call(
        process(call), operation(call), outcome(call), invocations.get(call), completed);
  }

  /** Calls with the same number have the same operation and outcome. The numbers are small. */
  public int resultNumber(int call) {
    return results.get(call);
  }

  Outcome outcome(int call) {
    return OUTCOMES.get(results.get(call) & ((1 << OUTCOME_BITS) - 1));
  }

  Operation operation(int call) {
    return operations.get(results.get(call) >>> OUTCOME_BITS);
  }

  Object process(int call) {
    return processes.get(callers.get(call));
  }

  private void setResult(int call, Operation operation, Outcome outcome) {
    results.set(call, operations.number(operation) << OUTCOME_BITS | OUTCOMES.indexOf(outcome));
  }

  private Moment callMoment(int line, OptionalLong time) {
    if (time.isEmpty() && firstUntimedLine == 0) {
      firstUntimedLine = line;
    }
    return new Moment(++entries, line, time.orElse(0));
  }
}
