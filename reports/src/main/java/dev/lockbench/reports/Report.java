package dev.lockbench.reports;

import dev.lockbench.reports.ci.CiFiles;
import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.html.ReportPage;
import dev.lockbench.runformat.RunFolder;
import java.nio.file.Path;

/** Everything that people and CI servers read of a run, made from its files alone. */
public final class Report {
  private Report() {}

  /** Writes {@code index.html}, {@code summary.md} and {@code junit.xml}; returns the first. */
  public static Path write(RunFolder folder) {
    Findings findings = Findings.read(folder);
    Path page = folder.resolve("index.html");
    CiFiles.write(findings);
    ReportPage.write(page, findings);
    return page;
  }
}
