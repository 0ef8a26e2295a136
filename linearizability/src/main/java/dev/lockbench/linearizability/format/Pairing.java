package dev.lockbench.linearizability.format;

import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.HistoryException;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.history.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Joins each invocation with its process's next entry, which completes it. */
final class Pairing {
  private record Open(int call, int line, @Nullable Object key, Operation operation) {}

  private final History history;
  private final boolean tuples;
  private final Map<Object, Open> open = new HashMap<>();
  private final Map<String, String> functions = new HashMap<>();

  Pairing(History history, boolean tuples) {
    this.history = history;
    this.tuples = tuples;
  }

  void add(Entry entry) {
    if (entry.isNemesis()) {
      note(entry);
      return;
    }
    Object process = required(entry, entry.process, "process");
    String f = functions.computeIfAbsent(required(entry, entry.f, "f"), same -> same);
    switch (required(entry, entry.type, "type")) {
      case "invoke" -> invoke(entry, process, f);
      case "ok" -> complete(entry, process, f, Outcome.OK);
      case "fail" -> complete(entry, process, f, Outcome.FAIL);
      case "info" -> complete(entry, process, f, Outcome.INFO);
      default ->
          throw malformed(
              entry, ":type is " + Values.show(entry.type) + ", not invoke, ok, fail or info");
    }
  }

  void finish() {
    open.values().forEach(call -> history.abandon(call.call(), call.operation()));
  }

  private void invoke(Entry entry, Object process, String f) {
    untuple(entry);
    int call = history.invoke(process, entry.key, entry.line, entry.time);
    Open before =
        open.put(process, new Open(call, entry.line, entry.key, new Operation(f, entry.value)));
    if (before != null) {
      throw malformed(
          entry,
          "process %s invokes while its call of line %d is open; complete that call, or use a new process"
              .formatted(Values.show(process), before.line()));
    }
  }

  private void complete(Entry entry, Object process, String f, Outcome outcome) {
    Open call = open.remove(process);
    if (call == null && outcome == Outcome.INFO) {
      note(entry);
      return;
    }
    if (call == null) {
      throw malformed(
          entry, "process " + Values.show(process) + " completes a call that it has not invoked");
    }
    Operation operation = call.operation();
    if (outcome == Outcome.OK && entry.hasValue) {
      untuple(entry);
      operation = new Operation(f, entry.value);
    }
    if (!f.equals(call.operation().f()) || (entry.key != null && !entry.key.equals(call.key()))) {
      throw malformed(
          entry, "its :f or key differs from that of its invocation on line " + call.line());
    }
    history.complete(call.call(), operation, outcome, entry.line, entry.time);
  }

  private void note(Entry entry) {
    history.note(new Operation(Objects.toString(entry.f, ""), entry.value), entry.line, entry.time);
  }

  private void untuple(Entry entry) {
    if (!tuples) {
      return;
    }
    if (!(entry.value instanceof List<?> pair) || pair.size() != 2) {
      throw malformed(
          entry,
          "expected a [key value] pair, but found %s; if values have no keys, pass --independent=no"
              .formatted(Values.show(entry.value)));
    }
    entry.key = pair.get(0);
    entry.value = pair.get(1);
  }

  private <T> T required(Entry entry, @Nullable T field, String name) {
    if (field == null) {
      throw malformed(entry, "the entry has no :" + name);
    }
    return field;
  }

  private HistoryException malformed(Entry entry, String cause) {
    return new HistoryException(history.source(), entry.line, cause);
  }
}
