package dev.lockbench.linearizability.engine;

import dev.lockbench.linearizability.history.Call;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.history.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A counterexample in words. */
public record CounterexampleText(Counterexample example) {
  private static final int MOST_STATES = 8;

  /** The refused call, the states it met and the reason. */
  public String sentence() {
    if (!example.inPlainWords().isEmpty()) {
      return example.inPlainWords();
    }
    Call refused = example.refused();
    return "Process %s's %s (%s)%s cannot have happened. %s"
        .formatted(
            Values.show(refused.process()),
            refused.operation().value() instanceof Map
                ? refused.operation().f()
                : refused.operation(),
            refused.lines(),
            example.key() == null ? "" : " on key " + Values.show(example.key()),
            String.join(" ", reasons()))
        .strip();
  }

  /** The same, with a table of the calls that led there. */
  public List<String> lines() {
    List<Call> calls = new ArrayList<>(example.context());
    calls.add(example.refused());
    calls.sort(Comparator.comparingInt(call -> call.invoked().place()));
    int linesWidth = calls.stream().mapToInt(call -> call.lines().length()).max().orElse(1);
    int processWidth =
        calls.stream().mapToInt(call -> Values.show(call.process()).length()).max().orElse(1);
    String row = "%s %-" + linesWidth + "s  process %-" + processWidth + "s  %s%s";

    List<String> lines = new ArrayList<>();
    if (example.key() != null) {
      lines.add("On key " + Values.show(example.key()) + ":");
    }
    for (Call call : calls) {
      boolean refused = call.equals(example.refused());
      String remark =
          refused
              ? "  <- cannot have happened"
              : call.outcome() == Outcome.INFO ? "  (outcome unknown)" : "";
      lines.add(
          row.formatted(
              refused ? ">" : " ",
              call.lines(),
              Values.show(call.process()),
              call.operation(),
              remark));
    }
    if (example.omitted() > 0) {
      lines.add("  and " + example.omitted() + " more that were open or had unknown outcomes");
    }
    lines.addAll(example.inPlainWords().isEmpty() ? reasons() : List.of(example.inPlainWords()));
    if (example.omitted() > 0 || calls.stream().anyMatch(call -> call.outcome() == Outcome.INFO)) {
      lines.add(
          "The open calls cannot help: each takes effect at most once, and that was allowed for.");
    }
    return lines;
  }

  private List<String> reasons() {
    Map<String, List<String>> statesByReason = new LinkedHashMap<>();
    for (Counterexample.Refusal refusal : example.refusals()) {
      statesByReason.computeIfAbsent(refusal.why(), why -> new ArrayList<>()).add(refusal.state());
    }
    List<String> reasons = new ArrayList<>();
    statesByReason.forEach(
        (why, states) ->
            reasons.add(
                "State before: " + some(states, " or ") + ". Refused because " + why + "."));
    return reasons.size() > MOST_STATES ? List.of(some(reasons, " ")) : reasons;
  }

  private static String some(List<String> all, String separator) {
    int shown = Math.min(MOST_STATES, all.size());
    String rest = shown < all.size() ? " (and " + (all.size() - shown) + " more)" : "";
    return String.join(separator, all.subList(0, shown)) + rest;
  }
}
