package dev.lockbench.reports;

import static dev.lockbench.reports.MadeUpFigures.ended;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.verify.Grade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class CiFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "lease-safe, passed, 0, 0",
    "failover:exclusion, violated, 1, 0",
    "fenced, inconclusive, 0, 1"
  })
  void bothFilesFollowWhatWasRequired(String required, String outcome, int failures, int errors)
      throws Exception {
    Report.write(
        new MadeUpRun(folder)
            .requiring(required)
            .graded("lock", Grade.LEASE_SAFE, "failover:exclusion=violated")
            .write());

    assertCounts(1, failures, errors, 0);
    assertThat(summary()).startsWith("## lockbench: " + outcome + "\n");
    String replay = "lockbench replay " + folder.resolve("counterexamples/0.json");
    assertThat(junit().getTextContent().contains(replay)).isEqualTo(failures > 0);
    assertThat(rendered().contains(replay)).isEqualTo(failures > 0);
  }

  @Test
  void aSurveyNeitherFailsNorPassesABrokenLock() throws Exception {
    Report.write(
        new MadeUpRun(folder).graded("lock", Grade.BROKEN, "pause:exclusion=violated").write());
    assertCounts(1, 0, 0, 1);
    assertThat(summary())
        .startsWith("## lockbench: survey")
        .contains("**broken**", "Two holders at once (pause)");
  }

  @Test
  void anInterruptedRunDoesNotPass() throws Exception {
    Report.write(
        new MadeUpRun(folder)
            .requiring("lease-safe")
            .graded("lock", Grade.FENCED)
            .interruptedBefore("next")
            .write());
    assertCounts(2, 0, 1, 0);
    assertThat(summary())
        .startsWith("## lockbench: inconclusive")
        .contains("Partial run", "no results for next");
  }

  @Test
  void aBenchmarkAloneFailsWhereItSawTwoHolders() throws Exception {
    Report.write(
        new MadeUpRun(folder)
            .measured("good", 100)
            .with(ended("bad", "hot-clients", Outcome.VOID, 98_765))
            .write());
    assertCounts(2, 1, 0, 0);
    assertThat(summary()).startsWith("## lockbench: violated").doesNotContain("98,765");
  }

  @Test
  void anyTextStaysText() throws Exception {
    List<String> pieces =
        List.of(
            "<b>", "]]>", "\"", "&lt;", "|", "\\", "`", "*", "_", "[a](b)", "![c](d)", "\n\n# ",
            "\r", "\0", "\u001b", "\ud800", "{{x}}", "é");
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      String text =
          random
              .ints(12, 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining("", "x", "x"));
      folder = Files.createTempDirectory(folder, "");
      Report.write(
          new MadeUpRun(folder)
              .saying(text)
              .requiring("fenced")
              .graded(text, Grade.BROKEN, "pause:exclusion=violated")
              .write());

      assertCounts(1, 1, 0, 0);
      String shown =
          text.replaceAll("\\p{Cntrl}", " ")
              .replace('\ud800', '?')
              .replace("&", "&amp;")
              .replace("<", "&lt;")
              .replace(">", "&gt;")
              .replace("\"", "&quot;");
      assertThat(rendered())
          .contains("<td>" + shown + "</td>")
          .doesNotContain("<b>", "<a", "<img", "<h1", "<em>");
    }
  }

  private void assertCounts(int tests, int failures, int errors, int skipped) throws Exception {
    Element suite = junit();
    assertThat(List.of("testcase", "failure", "error", "skipped"))
        .map(tag -> suite.getElementsByTagName(tag).getLength())
        .containsExactly(tests, failures, errors, skipped);
    assertThat(List.of("tests", "failures", "errors", "skipped"))
        .map(name -> Integer.valueOf(suite.getAttribute(name)))
        .containsExactly(tests, failures, errors, skipped);
  }

  private Element junit() throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(folder.resolve("junit.xml").toFile())
        .getDocumentElement();
  }

  private String summary() throws IOException {
    return Files.readString(folder.resolve("summary.md"));
  }

  private String rendered() throws IOException {
    List<Extension> tables = List.of(TablesExtension.create());
    return HtmlRenderer.builder()
        .extensions(tables)
        .build()
        .render(Parser.builder().extensions(tables).build().parse(summary()));
  }
}
