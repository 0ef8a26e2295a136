package dev.lockbench.verify.show;

import dev.lockbench.runformat.verify.Counterexample;
import dev.lockbench.runformat.verify.Timeline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** A counterexample as text: one sentence, and under it a column for each client. */
public final class Columns {
  private static final int WIDTH = 108;
  private static final int NARROWEST = 22;

  /** A row for one lane, or across all of them if the lane is no client's. */
  private record Row(long time, String lane, String text) {}

  private Columns() {}

  public static String of(Counterexample counterexample) {
    Timeline timeline = counterexample.timeline();
    List<String> lanes = timeline.clients();
    int width = Math.max(NARROWEST, WIDTH / Math.max(1, lanes.size()) - 3);
    StringBuilder text = new StringBuilder(counterexample.sentence()).append("\n\n");
    text.append(line("ms", lanes, width));
    for (Row row : rows(timeline)) {
      String time = String.format(Locale.ROOT, "%.1f", row.time() / 1e3);
      if (lanes.contains(row.lane())) {
        text.append(
            line(
                time,
                lanes.stream().map(lane -> lane.equals(row.lane()) ? row.text() : "").toList(),
                width));
      } else {
        text.append("%8s | %s%n".formatted(time, row.text()));
      }
    }
    String when = String.format(Locale.ROOT, "%.1f", timeline.violation().start() / 1e3);
    return text.append(
            "%8s | >>> %s violated <<<%n".formatted(when, counterexample.property().label()))
        .toString();
  }

  private static List<Row> rows(Timeline timeline) {
    List<Row> rows = new ArrayList<>();
    for (Timeline.Call call : timeline.calls()) {
      if (call.start() == call.end()) {
        rows.add(new Row(call.start(), call.client(), call.name() + ": " + call.result()));
        continue;
      }
      rows.add(new Row(call.start(), call.client(), call.name()));
      if (!call.result().isEmpty()) {
        rows.add(new Row(call.end(), call.client(), "= " + call.result()));
      }
    }
    rows.addAll(commandRows(timeline));
    for (Timeline.FaultSpan fault : timeline.faults()) {
      boolean ofClient = timeline.clients().contains(fault.lane());
      String name = fault.fault().label().toUpperCase(Locale.ROOT);
      rows.add(
          new Row(
              fault.start(), fault.lane(), "** " + (ofClient ? name : name + ": " + fault.text())));
      if (fault.end() - fault.start() > 1000
          && fault.end() < timeline.violation().end()
          && !fault.fault().losesData()) {
        rows.add(new Row(fault.end(), fault.lane(), "** " + name + " ends"));
      }
    }
    for (Timeline.Held hold : timeline.holds()) {
      if (hold.deadline()
          < Objects.requireNonNullElse(hold.givenUp(), timeline.violation().end())) {
        rows.add(
            new Row(Math.max(hold.start(), hold.deadline()), hold.client(), "(lease is over)"));
      }
    }
    rows.sort(Comparator.comparingLong(Row::time));
    return rows.stream()
        .map(
            row ->
                timeline.clients().contains(row.lane()) ? row : new Row(row.time(), "", row.text()))
        .distinct()
        .toList();
  }

  /** A command stands where Redis ran it. One that went to several nodes takes one row. */
  private static List<Row> commandRows(Timeline timeline) {
    List<List<Timeline.Command>> groups = new ArrayList<>();
    Map<String, List<Timeline.Command>> latest = new HashMap<>();
    for (Timeline.Command command : timeline.commands()) {
      String kind = command.client() + command.text();
      List<Timeline.Command> group = latest.get(kind);
      if (group == null || group.stream().anyMatch(other -> other.node().equals(command.node()))) {
        group = new ArrayList<>();
        groups.add(group);
        latest.put(kind, group);
      }
      group.add(command);
    }
    return groups.stream().map(Columns::commandRow).toList();
  }

  private static Row commandRow(List<Timeline.Command> group) {
    Timeline.Command first = group.get(0);
    String replies =
        group.stream()
            .sorted(Comparator.comparing(Timeline.Command::node))
            .map(command -> command.reply().isEmpty() ? "-" : command.reply())
            .collect(Collectors.joining(" "));
    return new Row(
        Objects.requireNonNullElse(first.applied(), first.sent()),
        first.client(),
        "  " + first.text() + " -> " + replies);
  }

  private static String line(String time, List<String> cells, int width) {
    String joined =
        cells.stream()
            .map(cell -> ("%-" + width + "s").formatted(fit(cell, width)))
            .collect(Collectors.joining(" | "));
    return "%8s | %s".formatted(time, joined).stripTrailing() + "\n";
  }

  /** Cuts from the middle: a command's name and its reply matter more than its arguments. */
  private static String fit(String cell, int width) {
    if (cell.length() <= width) {
      return cell;
    }
    int arrow = cell.lastIndexOf(" -> ");
    String tail =
        arrow < 0 ? "" : cell.substring(arrow, Math.min(cell.length(), arrow + width * 3 / 5));
    return cell.substring(0, width - tail.length() - 1) + "…" + tail;
  }
}
