package dev.lockbench.reports;

import dev.lockbench.reports.html.Embedded;
import dev.lockbench.reports.html.Page;
import dev.lockbench.runformat.verify.Timeline;
import java.nio.file.Path;
import java.util.Map;

/** The timeline of any history, as a page of its own. */
public final class HistoryPage {
  private HistoryPage() {}

  /**
   * Only the order of the timeline's times is shown, so they may be plain positions.
   *
   * @param verdict {@code valid}, {@code invalid} or {@code unknown}
   * @param timeline up to a few hundred calls; a violation that names no client is not drawn
   */
  public static void write(
      Path file, String title, String verdict, String sentence, Timeline timeline) {
    Page.HISTORY.write(
        file,
        title,
        Map.of("verdict", verdict, "sentence", sentence, "data", Embedded.pack(timeline)));
  }
}
