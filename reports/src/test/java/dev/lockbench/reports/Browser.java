package dev.lockbench.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium, with the browser and its driver taken from the PATH. */
final class Browser implements AutoCloseable {
  private static final Pattern REQUEST =
      Pattern.compile("\"Network\\.requestWillBeSent\".*\"request\":.*?\"url\":\"([^\"]*)\"");

  private final ChromeDriver driver;

  Browser() {
    Optional<File> browser = program("chromium").or(() -> program("google-chrome"));
    Optional<File> chromedriver = program("chromedriver");
    boolean installed = browser.isPresent() && chromedriver.isPresent();
    assumeTrue(
        installed || System.getenv("LOCKBENCH_REQUIRE_ALL") != null,
        "needs chromium and chromedriver");
    assertThat(installed).as("chromium and chromedriver are on the PATH").isTrue();

    ChromeOptions options =
        new ChromeOptions()
            .setBinary(browser.orElseThrow())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.ALL);
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow())
                .build(),
            options);
    driver.manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
  }

  void open(Path page, int width) {
    driver.get("about:blank");
    driver.manage().logs().get(LogType.PERFORMANCE);
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    driver.get(page.toUri().toString());
    find("body[data-ready]");
  }

  /** Waits for the element. */
  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The text of each match that is there now. */
  List<String> texts(String selector) {
    List<?> texts =
        (List<?>)
            driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent.trim())",
                selector);
    return texts.stream().map(String::valueOf).toList();
  }

  Object evaluate(String expression) {
    return driver.executeScript("return " + expression);
  }

  void print() {
    driver.executeCdpCommand("Page.printToPDF", Map.of("pageRanges", "1"));
  }

  void downloadTo(Path folder) {
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
  }

  /** Since it was opened, the page logged nothing, fetched nothing and fitted its window. */
  void assertClean() {
    assertThat(driver.manage().logs().get(LogType.BROWSER).getAll()).as("console").isEmpty();
    assertThat(
            driver.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
                .map(LogEntry::getMessage)
                .flatMap(message -> REQUEST.matcher(message).results().map(match -> match.group(1)))
                .filter(url -> !url.startsWith("data:")))
        .as("requests")
        .singleElement()
        .asString()
        .startsWith("file:");
    assertThat(evaluate("document.documentElement.scrollWidth <= innerWidth"))
        .as("fits the window")
        .isEqualTo(true);
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static Optional<File> program(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .map(Path::toFile)
        .findFirst();
  }
}
