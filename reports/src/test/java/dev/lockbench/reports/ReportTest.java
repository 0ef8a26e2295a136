package dev.lockbench.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lockbench.reports.compare.Comparison;
import dev.lockbench.reports.compare.Margins;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.RunFormatException;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"verify, violated, Two holders at once", "bench, passed, Latency against load"})
  void aRunOfFormatOneAlwaysOpens(String kind, String outcome, String shown) throws IOException {
    RunFolder run = SavedRuns.copy(kind, folder);
    assertThat(Report.write(run))
        .content()
        .contains(shown, "Copyright 2010-2023 Mike Bostock")
        .doesNotContain("Partial run");
    assertThat(run.resolve("summary.md")).content().startsWith("## lockbench: " + outcome);
    assertThat(Comparison.of(run, run, Margins.DEFAULT).regressed()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "verify, verify.json",
    "verify, run.json",
    "bench, bench.json",
    "verify, counterexamples/setnx-getset/pause-exclusion.json"
  })
  void anyMissingFieldIsHarmlessOrNamed(String kind, String name) throws IOException {
    RunFolder run = SavedRuns.copy(kind, folder);
    ObjectMapper json = new ObjectMapper();
    JsonNode whole = json.readTree(run.resolve(name).toFile());
    List<String> fields = new ArrayList<>();
    collectFields(whole, fields);
    Random random = new Random(1);
    for (String field : fields.stream().distinct().toList()) {
      JsonNode damaged = whole.deepCopy();
      List<JsonNode> owners = damaged.findParents(field);
      ((ObjectNode) owners.get(random.nextInt(owners.size()))).remove(field);
      json.writeValue(run.resolve(name).toFile(), damaged);

      Throwable error = catchThrowable(() -> Report.write(run));
      if (error != null) {
        assertThat(error)
            .isInstanceOf(RunFormatException.class)
            .hasMessageContainingAll(name, field)
            .hasMessageNotContaining("\n");
      }
    }
  }

  @Test
  void aMissingCounterexampleIsNamed() throws IOException {
    RunFolder run =
        new MadeUpRun(folder).graded("lock", Grade.BROKEN, "pause:exclusion=violated").write();
    Files.delete(run.resolve("counterexamples/0.json"));
    assertThatThrownBy(() -> Report.write(run))
        .hasMessage(run.resolve("counterexamples/0.json") + " does not exist");
  }

  @ParameterizedTest
  @CsvSource({"146, true", "200, false"})
  void aFullRunStaysUnderFiveMegabytes(int polls, boolean everyTimelineFits) throws IOException {
    String page = Files.readString(Report.write(fullRun(folder, polls)));
    assertThat(page.length()).isLessThan(4_900_000);
    assertThat(page.lines().filter(line -> line.contains("data-replay=\"")).count())
        .isEqualTo(17 * 25);
    assertThat(page.contains(".json\"></script>")).isNotEqualTo(everyTimelineFits);
  }

  @Test
  void theParametersOfAStrategyStayOutOfThePage() throws IOException {
    String page =
        Files.readString(
            Report.write(
                new MadeUpRun(folder)
                    .graded("lock", Grade.BROKEN, "pause:exclusion=violated")
                    .write()));
    StringBuilder unpacked = new StringBuilder(page);
    for (String blob :
        Pattern.compile("H4sI[^<]+").matcher(page).results().map(MatchResult::group).toList()) {
      try (var in =
          new GZIPInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(blob)))) {
        unpacked.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    assertThat(unpacked).contains("EVALSHA script-1").doesNotContain("s3cret");
  }

  /** 17 strategies with 25 counterexamples each, whose commands all have a random value. */
  static RunFolder fullRun(Path folder, int polls) {
    String[] violations =
        Stream.of("exclusion", "guarded-writes")
            .flatMap(
                property ->
                    Stream.of(Fault.values())
                        .map(fault -> fault.label() + ":" + property + "=violated"))
            .limit(25)
            .toArray(String[]::new);
    MadeUpRun run = new MadeUpRun(folder).polling(polls);
    for (int i = 0; i < 17; i++) {
      run.graded("lock-" + i, Grade.BROKEN, violations).swept("lock-" + i, 1_000);
      for (String workload :
          List.of("solo", "many-keys", "hot-threads", "hot-clients", "hot-mixed")) {
        run.with(MadeUpFigures.measured("lock-" + i, workload, 1_000 + 100 * i));
      }
    }
    return run.write();
  }

  private static void collectFields(JsonNode node, List<String> fields) {
    node.fieldNames().forEachRemaining(fields::add);
    node.forEach(child -> collectFields(child, fields));
  }
}
