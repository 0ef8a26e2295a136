package dev.lockbench.reports.html;

import dev.lockbench.reports.findings.Candidate;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.findings.Mark;
import dev.lockbench.reports.findings.Weakness;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Coverage;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.StrategyVerdict;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the report's scripts draw. {@code types.js} describes the same shapes. */
record ScriptData(
    List<Strategy> strategies, List<Term> faults, List<Term> properties, BenchFile bench) {
  record Strategy(
      int id,
      String name,
      String topology,
      String title,
      String grade,
      boolean unsafe,
      @Nullable Coverage coverage,
      List<Marked> cells) {}

  record Marked(Cell cell, Mark mark, String sign) {}

  record Term(String label, String meaning, String symptom) {}

  static ScriptData of(Findings findings) {
    return new ScriptData(
        findings.candidates().stream().map(ScriptData::strategy).toList(),
        Stream.of(Fault.values()).map(one -> new Term(one.label(), one.meaning(), "")).toList(),
        Stream.of(Property.values())
            .map(one -> new Term(one.label(), one.meaning(), Weakness.symptom(one)))
            .toList(),
        findings.bench());
  }

  private static Strategy strategy(Candidate one) {
    List<Marked> gravestFirst =
        one.cells().stream()
            .map(cell -> new Marked(cell, Mark.of(cell), Mark.of(cell).sign()))
            .sorted(
                Comparator.comparing(Marked::mark)
                    .thenComparing(marked -> marked.cell().property()))
            .toList();
    return new Strategy(
        one.id(),
        one.name(),
        one.topology(),
        one.title(),
        one.standing().label(),
        one.standing().unsafe(),
        one.verdict().map(StrategyVerdict::coverage).orElse(null),
        gravestFirst);
  }
}
