package dev.lockbench.reports.ci;

import dev.lockbench.reports.findings.Candidate;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.findings.Overview;
import dev.lockbench.reports.text.Template;
import java.util.List;
import java.util.Map;

/** Writes {@code junit.xml} and {@code summary.md}. */
public final class CiFiles {
  private CiFiles() {}

  public static void write(Findings findings) {
    List<Check> checks = Check.all(findings);
    boolean survey = findings.verify().required().isEmpty() && !findings.verified().isEmpty();
    // A survey exits 0, yet a green test would read as praise for a broken lock: it skips.
    List<Candidate> unjudged = survey ? findings.candidates() : List.of();
    Template.XML.write(
        findings.folder().resolve("junit.xml"),
        "junit.xml",
        Map.of(
            "checks",
            checks,
            "unjudged",
            unjudged,
            "tests",
            checks.size() + unjudged.size(),
            "failures",
            checks.stream().filter(Check::violated).count(),
            "errors",
            checks.stream().filter(Check::inconclusive).count()));
    Template.MARKDOWN.write(
        findings.folder().resolve("summary.md"),
        "summary.md",
        Map.of(
            "outcome",
            checks.isEmpty() ? "survey" : Check.outcome(checks).label(),
            "required",
            findings.verify().required(),
            "unmet",
            checks.stream().filter(check -> check.violated() || check.inconclusive()).toList(),
            "survey",
            survey,
            "overview",
            Overview.of(findings)));
  }
}
