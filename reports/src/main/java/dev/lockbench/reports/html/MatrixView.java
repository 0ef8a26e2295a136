package dev.lockbench.reports.html;

import dev.lockbench.reports.findings.Candidate;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.findings.Mark;
import dev.lockbench.runformat.verify.Fault;
import java.util.List;
import java.util.stream.Stream;

/** Strategies against faults, each square the gravest of its properties' verdicts. */
record MatrixView(List<Group> groups, List<Row> rows, List<Mark> legend) {
  record Group(String title, List<Fault> faults) {}

  record Row(Candidate candidate, List<List<Square>> groups) {}

  record Square(Fault fault, Mark mark) {}

  static MatrixView of(Findings findings) {
    List<Group> groups =
        Stream.of(Fault.Group.values())
            .map(
                group ->
                    new Group(
                        title(group),
                        Stream.of(Fault.values()).filter(fault -> fault.group() == group).toList()))
            .toList();
    List<Row> rows =
        findings.verified().stream()
            .map(one -> new Row(one, groups.stream().map(group -> squares(one, group)).toList()))
            .toList();
    List<Mark> used =
        rows.stream()
            .flatMap(row -> row.groups().stream())
            .flatMap(List::stream)
            .map(Square::mark)
            .distinct()
            .sorted()
            .toList();
    return new MatrixView(groups, rows, used);
  }

  private static List<Square> squares(Candidate candidate, Group group) {
    return group.faults().stream()
        .map(fault -> new Square(fault, Mark.of(candidate.cells(fault))))
        .toList();
  }

  private static String title(Fault.Group group) {
    return switch (group) {
      case NO_FAULT -> "No fault";
      case CLIENT -> "Client";
      case NETWORK -> "Network";
      case SERVER_REFUSES -> "Redis refuses";
      case SERVER_FORGETS -> "Redis forgets";
    };
  }
}
