package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckCommandTest {
  private static final String HOLD = call("acquire", "nil") + call("release", "nil");
  private static final Path MODELS = Path.of("..", "examples", "models");

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void exitsWithTheWorstOutcomeAndJudgesEveryGoodFile() throws IOException {
    Path valid = write("valid.edn", HOLD);
    Path invalid = write("invalid.edn", call("release", "nil"));
    assertThat(check(valid, "--model", "mutex")).isZero();
    assertThat(check(invalid, valid, "--model", "mutex")).isOne();
    assertThat(
            check(
                write("cut.edn", "[" + HOLD),
                folder.resolve("absent"),
                invalid,
                "--model",
                "mutex"))
        .isEqualTo(2);
    assertThat(err.toString())
        .contains("cut.edn:5: the file ends before", "absent: there is no such file")
        .hasLineCount(2);
    assertThat(out.toString())
        .contains("invalid.edn: invalid", "State before: free")
        .doesNotContain("cut.edn");
  }

  @ParameterizedTest
  @ValueSource(strings = {":nemesis", "0"})
  void aHistoryWithoutCallsDoesNotPass(String process) throws IOException {
    Path file = write("h.edn", "{:process " + process + ", :type :info, :f :start}");
    assertThat(check(file, "--model", "mutex")).isEqualTo(2);
    assertThat(err.toString()).contains("h.edn: no client invokes anything").hasLineCount(1);
  }

  @Test
  void printsALineOfJsonForEachFile() throws IOException {
    Path file = write("h.edn", HOLD + call("release", "nil"));
    check(file, "--model", "mutex", "--json");
    assertThat(out.toString()).hasLineCount(1);
    JsonNode line = new ObjectMapper().readTree(out.toString());
    assertThat(line.get("file").asText()).isEqualTo(file.toString());
    assertThat(line.get("verdict").asText()).isEqualTo("invalid");
    assertThat(line.get("operations").asInt()).isEqualTo(3);
    assertThat(line.get("line").asInt()).isEqualTo(5);
    assertThat(line.get("checkSeconds").isNumber()).isTrue();
  }

  @Test
  void suggestsTheModelThatWasMeant() throws IOException {
    assertThat(check(write("h.edn", HOLD), "--model", "cas-regster")).isEqualTo(2);
    assertThat(err.toString()).contains("did you mean cas-register?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Semaphore.java", "semaphore.clj"})
  void takesAModelFromAFile(String name) throws IOException {
    Path model = MODELS.resolve(name);
    assertThat(check(write("two.edn", call("acquire", "nil").repeat(2)), "--model", model))
        .isZero();
    assertThat(check(write("three.edn", call("acquire", "nil").repeat(3)), "--model", model))
        .isOne();
    assertThat(out.toString()).contains("State before: 0. Refused because no permit is left.");
    assertThat(check(write("odd.edn", call("steal", "1")), "--model", model)).isEqualTo(2);
    assertThat(err.toString()).contains("odd.edn:2: the model does not take 'steal 1'");
  }

  @Test
  void namesTheLineOfAMistakeInAClojureModel() throws IOException {
    assertThat(
            check(
                write("h.edn", HOLD), "--model", write("m.clj", "\n{:step (fn [s op] (oops s))}")))
        .isEqualTo(2);
    assertThat(err.toString()).contains("m.clj:2: Unable to resolve symbol: oops").hasLineCount(1);
  }

  @Test
  void givesUpOnAModelThatHangs() throws IOException {
    Path model = write("m.clj", "{:step (fn [s op] @(promise))}");
    assertThat(check(write("h.edn", HOLD), "--model", model, "--timeout", "10ms")).isEqualTo(3);
    assertThat(out.toString()).contains("unknown", "raise --timeout");
  }

  @Test
  void drawsASmallPageForALongHistory() throws IOException {
    Path page = folder.resolve("page.html");
    assertThat(
            check(
                write("h.edn", HOLD.repeat(20_000) + call("release", "nil")),
                "--model",
                "mutex",
                "--html",
                page))
        .isOne();
    assertThat(page).content().contains("lines 80001, 80002").hasSizeLessThan(2_000_000);
  }

  @Test
  void saysUnknownWhenStandardInputDoesNotFitTheHeap() throws IOException, InterruptedException {
    StringBuilder history = new StringBuilder();
    for (int value = 0; value < 4_000; value++) {
      history.append(call("write", "\"" + "x".repeat(10_000) + value + "\""));
    }
    File output = folder.resolve("out").toFile();
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx24m",
                "-cp",
                System.getProperty("java.class.path"),
                Lockbench.class.getName(),
                "check",
                "-",
                "--model",
                "register")
            .redirectInput(write("h.edn", history.toString()).toFile())
            .redirectErrorStream(true)
            .redirectOutput(output)
            .start();
    assertThat(process.waitFor()).isEqualTo(3);
    assertThat(output).content().contains("unknown", "JDK_JAVA_OPTIONS=-Xmx").hasLineCount(2);
  }

  private static String call(String f, String value) {
    String entry = "{:process 0, :type :%s, :f :" + f + ", :value " + value + "}\n";
    return entry.formatted("invoke") + entry.formatted("ok");
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private int check(Object... arguments) {
    String[] words =
        Stream.concat(Stream.of("check"), Arrays.stream(arguments))
            .map(Object::toString)
            .toArray(String[]::new);
    return Lockbench.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(words);
  }
}
