package dev.lockbench.reports.html;

import dev.lockbench.reports.compare.Change;
import dev.lockbench.reports.compare.Comparison;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.html.Table.Column;
import dev.lockbench.reports.text.Figures;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The page of {@code lockbench compare}. */
public final class ComparisonPage {
  private ComparisonPage() {}

  public static void write(Path file, Comparison comparison) {
    Page.COMPARISON.write(
        file,
        comparison.regressed() ? "Worse than the baseline" : "No worse than the baseline",
        Map.of(
            "comparison",
            comparison,
            "tolerance",
            comparison.margins().tolerance().stream()
                .mapToObj(Figures::percent)
                .findFirst()
                .orElse("two JVMs can"),
            "tables",
            List.of(
                changes(
                    "regressions",
                    "Worse, or no longer covered",
                    comparison,
                    Change.Kind::regression),
                changes(
                    "unclear",
                    "Too noisy to judge",
                    comparison,
                    kind -> kind == Change.Kind.UNCLEAR),
                changes(
                    "improvements",
                    "Better, or newly covered",
                    comparison,
                    kind -> kind == Change.Kind.BETTER || kind == Change.Kind.NEW),
                changes(
                    "unchanged",
                    "The same, within the error",
                    comparison,
                    kind -> kind == Change.Kind.SAME),
                runs(facts(comparison.baseline()), facts(comparison.later())))));
  }

  private static Table changes(
      String file, String caption, Comparison comparison, Predicate<Change.Kind> kinds) {
    List<Change> changes =
        comparison.changes().stream().filter(change -> kinds.test(change.kind())).toList();
    return Table.of(
        file,
        caption,
        changes,
        change -> "",
        List.of(
            Column.text("Strategy", Change::strategy),
            Column.words(
                "Change", change -> Entry.badge(change.kind().label(), change.kind().label())),
            Column.text("What", Change::subject),
            Column.text("Baseline", Change::before),
            Column.text("Later run", Change::after),
            Column.text("Detail", Change::why)));
  }

  private static Table runs(Map<String, String> before, Map<String, String> after) {
    List<String> labels =
        Stream.concat(before.keySet().stream(), after.keySet().stream()).distinct().toList();
    return Table.of(
        "runs",
        "How the two runs were made",
        labels,
        label -> "",
        List.of(
            Column.text("Setting", label -> label),
            Column.text("Baseline", label -> before.getOrDefault(label, "")),
            Column.text("Later run", label -> after.getOrDefault(label, ""))));
  }

  private static Map<String, String> facts(Findings run) {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Folder", run.folder().path().toString());
    facts.put("Finished", run.complete() ? "yes" : "no");
    MethodView.facts(run).forEach(fact -> facts.put(fact.label(), fact.text()));
    return facts;
  }
}
