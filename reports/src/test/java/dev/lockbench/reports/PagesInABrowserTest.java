package dev.lockbench.reports;

import static dev.lockbench.reports.MadeUpFigures.ceiling;
import static dev.lockbench.reports.MadeUpFigures.ended;
import static dev.lockbench.reports.MadeUpFigures.throwing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.lockbench.reports.compare.Comparison;
import dev.lockbench.reports.compare.Margins;
import dev.lockbench.reports.html.ComparisonPage;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.verify.Grade;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class PagesInABrowserTest {
  private static final String HOSTILE =
      "=1+1,\"'></script></title><img src=x onerror=console.error(1)>{{data}}<!--";
  private static final String THROUGHPUT = "[data-file=hot-clients-throughput] ";

  @AutoClose private static Browser browser;
  @TempDir Path folder;

  @BeforeAll
  static void startBrowser() {
    browser = new Browser();
  }

  @AfterEach
  void thePageStayedClean() {
    browser.assertClean();
  }

  @ParameterizedTest
  @ValueSource(ints = {1400, 390})
  void aSquareOpensItsTimelineFromTheKeyboard(int width) {
    browser.open(
        Report.write(
            survey()
                .polling(40)
                .graded("polled", Grade.BROKEN, "crash:exclusion=violated")
                .write()),
        width);
    String square = ".matrix a.breaks[href$='/crash']";
    browser.find(square).sendKeys(Keys.ENTER);

    browser.find("dialog[open] rect.violation");
    assertThat(browser.texts("dialog h2")).containsExactly("polled under crash");
    assertThat(browser.texts("dialog .picture .name")).hasSize(4).endsWith("redis");
    assertThat(
            browser.evaluate(
                "new Set([...document.querySelectorAll('dialog rect:is(.violation, .hold:last-of-type)')].map(e => e.getAttribute('x'))).size"))
        .as("the overlap starts with the last hold")
        .isEqualTo(1L);
    assertThat(browser.texts("dialog .step.hold .what"))
        .map(text -> text.charAt(0))
        .containsExactly('A', 'B', 'C');
    assertThat(browser.texts("dialog pre"))
        .singleElement()
        .asString()
        .startsWith("return redis.call('del'");
    assertThat(browser.texts("dialog .replay code"))
        .singleElement()
        .asString()
        .startsWith("lockbench replay " + folder);

    assertThat(browser.texts("dialog .step.command")).hasSize(5);
    browser.find("dialog .step.fold button").sendKeys(Keys.ENTER);
    assertThat(browser.texts("dialog .step.command")).hasSize(44);

    browser.find("dialog button").sendKeys(Keys.ESCAPE);
    browser.find("dialog:not([open])");
    assertThat(browser.evaluate("document.activeElement.matches(\"" + square + "\")"))
        .isEqualTo(true);
  }

  @Test
  void everyCounterexampleOfARealRunIsDrawn() throws IOException {
    browser.open(Report.write(SavedRuns.copy("verify", folder)), 1400);
    assertThat(browser.texts("#counterexamples text.violation")).contains("✕ Two holders at once");
    browser.find("#counterexamples summary").click();
    browser.find("#counterexamples .step.command");
    browser.find(".matrix a.breaks").click();
    browser.find("dialog a[href$='/guarded-writes']").click();
    browser.find("dialog .instant");
    assertThat(browser.texts("dialog .step.violation .what")).containsExactly("✕ A write is lost");
  }

  @Test
  void aSquareWithoutAViolationOpensItsTrials() {
    browser.open(Report.write(survey().write()), 1400);
    browser.find(".matrix a.held").click();
    assertThat(browser.find("dialog[open] .properties").getText())
        .contains("exclusion", "held (7 trials)");
    assertThat(browser.texts("dialog .picture")).isEmpty();
  }

  @Test
  void tablesSortByValueAndNeverRankAVoidFigure() {
    browser.open(
        Report.write(survey().with(ended("cheat", "hot-clients", Outcome.VOID, 50_000)).write()),
        1400);
    browser.find(THROUGHPUT + "th.figure button").click();
    assertThat(browser.texts(THROUGHPUT + "tbody th"))
        .containsExactly("safe", "fast", "Two PINGs (single)", "cheat");
    browser.find(THROUGHPUT + "th.figure button").click();
    assertThat(browser.texts(THROUGHPUT + "tbody th"))
        .containsExactly("Two PINGs (single)", "fast", "safe", "cheat");
  }

  @Test
  void everyChartIsDrawnAndEveryWorkloadPrinted() {
    browser.open(
        Report.write(
            survey().with(MadeUpFigures.measured("safe", "solo", 900)).swept("safe", 900).write()),
        1400);
    assertThat(browser.texts("[data-chosen] [data-curve=acquire] .drawing .series .name"))
        .containsExactlyInAnyOrder("safe", "fast");
    assertThat(browser.texts(":is(#load-chart, #overrun-chart, #crash-chart) .drawing .series"))
        .hasSize(3);
    assertThat(browser.find("[data-title=solo]").isDisplayed()).isFalse();
    browser.print();
    assertThat(browser.texts("[data-title=solo] [data-curve=acquire] .drawing .series .name"))
        .containsExactly("safe");
  }

  @Test
  void hostileTextStaysTextInThePageAndItsCsv() throws IOException {
    browser.open(Report.write(hostile("run", Grade.BROKEN)), 390);
    assertThat(browser.texts(THROUGHPUT + "tbody th")).containsExactly(HOSTILE);

    browser.downloadTo(folder);
    browser.find(THROUGHPUT + "button.csv").sendKeys(Keys.ENTER);
    Path csv = folder.resolve("hot-clients-throughput.csv");
    await().atMost(Duration.ofMinutes(1)).until(() -> csv.toFile().length() > 0);
    assertThat(Files.readAllLines(csv))
        .containsExactly(
            "\uFEFFStrategy,Grade,Throughput (ops/s),99% low (ops/s),99% high (ops/s),Of ceiling (share),Flags",
            "\"'" + HOSTILE.replace("\"", "\"\"") + "\",broken,1000,950,1050,0.05,errors");

    browser.find(".answers a").sendKeys(Keys.ENTER);
    assertThat(browser.find("dialog[open] .step.command").getText()).contains(HOSTILE);
    assertThat(browser.texts("img")).isEmpty();
  }

  @Test
  void aComparisonListsItsRegressions() {
    Path page = folder.resolve("compare.html");
    ComparisonPage.write(
        page,
        Comparison.of(
            hostile("before", Grade.FENCED), hostile("after", Grade.BROKEN), Margins.DEFAULT));
    browser.open(page, 390);
    assertThat(browser.texts("[data-file=regressions] tbody tr > *"))
        .startsWith(HOSTILE + " (single)", "worse", "grade", "fenced", "broken");
  }

  @Test
  void aLongHistoryOpensAtItsViolation() {
    Path page = folder.resolve("history.html");
    HistoryPage.write(page, HOSTILE, "invalid", HOSTILE, MadeUpTimelines.history(300, "<img>"));
    browser.open(page, 390);
    assertThat(browser.texts("text.operation")).hasSize(300);
    assertThat(browser.texts("text.guilty")).containsExactly("write 299: <img>");
    assertThat(
            browser.evaluate(
                "document.querySelector('rect.guilty').getBoundingClientRect().right < innerWidth"))
        .isEqualTo(true);
    assertThat(browser.texts("img")).isEmpty();
  }

  @Test
  void aRunThatDiedAtOnceSaysSo() {
    browser.open(Report.write(RunFolder.create(folder)), 1400);
    assertThat(browser.find("#answer .notice").getText()).startsWith("Partial run.");
    assertThat(browser.texts(".pick.found")).isEmpty();
  }

  private MadeUpRun survey() {
    return new MadeUpRun(folder)
        .graded("fast", Grade.BROKEN, "pause:exclusion=violated")
        .graded("safe", Grade.LEASE_SAFE, "restart:exclusion=violated")
        .with(ceiling(20_000))
        .measured("fast", 18_000)
        .measured("safe", 900);
  }

  private RunFolder hostile(String name, Grade grade) {
    return new MadeUpRun(folder.resolve(name))
        .saying(HOSTILE)
        .graded(HOSTILE, grade, "pause:exclusion=violated")
        .with(throwing(HOSTILE, 1_000, HOSTILE))
        .swept(HOSTILE, 1_000)
        .write();
  }
}
