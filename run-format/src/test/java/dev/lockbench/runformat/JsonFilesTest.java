package dev.lockbench.runformat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFilesTest {
  record Item(Grade grade, double count, @Nullable Long token) {}

  record Sample(int format, List<Item> items, Map<String, String> labels) {}

  private static final Sample SAMPLE =
      new Sample(
          1, List.of(new Item(Grade.LEASE_SAFE, Double.NaN, null)), Map.of("µ", "two\nlines"));

  @TempDir Path folder;

  @Test
  void aByteOrderMarkCrlfAndBlankLinesReadLikeACleanFile() throws IOException {
    assertThat(read("\uFEFF\r\n" + written().replace("\n", "\r\n\r\n") + "\r\n")).isEqualTo(SAMPLE);
  }

  @Test
  void optionalFieldsMayBeAbsentAndUnknownOnesPresent() throws IOException {
    assertThat(
            read("{\"format\":1,\"items\":[{\"grade\":\"lease-safe\",\"count\":\"NaN\",\"new\":[]}],\"labels\":{}}")
                .items())
        .isEqualTo(SAMPLE.items());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {"format":1,"labels":{}}                                           | items is missing
      {"format":1,"items":null,"labels":{}}                              | items is missing
      {"format":1,"items":[null],"labels":{}}                            | items[0] is missing
      {"format":1,"items":[],"labels":{"a":null}}                        | labels.a is missing
      {"format":1,"items":[{"grade":"fenced"}],"labels":{}}              | items[0].count is missing
      {"format":1,"items":[{"grade":"fenced","count":""}],"labels":{}}   | items[0].count
      {"format":1,"items":[{"grade":"great","count":1}],"labels":{}}     | items[0].grade cannot be 'great'
      {"format":1,"items":[{"grade":"fensed","count":1}],"labels":{}}    | cannot be 'fensed'; did you mean fenced?
      {"format":1,"items":[{"token":99999999999999999999}],"labels":{}}  | items[0].token is out of range
      {"format":1,"items":[{"grade":3,"count":1}],"labels":{}}           | items[0].grade cannot be '3'
      {"format":1,"items":{},"labels":{}}                                | items has the wrong type
      {"format":1,"items":[],"labels":{}} {}                             | more follows its end
      <<<<<<< HEAD                                                       | line 1: Unexpected character ('<' (code 60)); restore
      {"format":2,"items":"anything"}                                    | has format 2; use a newer lockbench
      []                                                                 | it has no "format"
      null                                                               | it has no "format"
      ` `                                                                | is empty
      """)
  void damageIsNamedInOneLine(String json, String cause) {
    assertRefused(json, cause);
  }

  @Test
  void aFileCutAtAnyPointIsRefused() throws IOException {
    String whole = written();
    for (int length = 1; length < whole.length(); length++) {
      assertRefused(whole.substring(0, length), "is damaged");
    }
    assertRefused(whole.substring(0, whole.length() - 1), "it ends too early");
  }

  @Test
  void whatARecordRefusesIsPassedOnInItsWords() throws IOException {
    record Trial(int format, Schedule schedule) {}
    String json =
        """
        {"format":1,"schedule":{"fault":"none","leaseMs":%d,"endsEarly":false,"steps":[%s],"probes":[],"sweeps":false}}""";
    Files.writeString(file(), json.formatted(0, ""));
    assertThatThrownBy(() -> JsonFiles.read(file(), Trial.class, 1))
        .hasMessageContaining("damaged: schedule: leaseMs must be");
    Files.writeString(file(), json.formatted(1, "{\"step\":\"slep\"}"));
    assertThatThrownBy(() -> JsonFiles.read(file(), Trial.class, 1))
        .hasMessageContaining(
            "schedule.steps[0] is of the unknown kind 'slep'; did you mean sleep?");
  }

  record Steps(int format, List<Step> steps) {}

  @Test
  void aMisspeltFieldOfAStepIsRefused() throws IOException {
    Files.writeString(
        file(),
"""
{"format":1,"steps":[{"step":"inject","fault":"pause","who":"A","nodes":[],"aimm":{}}]}""");

    assertThatThrownBy(() -> JsonFiles.read(file(), Steps.class, 1))
        .hasMessageEndingWith("steps[0].aimm is not a field; did you mean aim?");
  }

  @Test
  void deepNestingIsRefused() {
    assertRefused("[".repeat(100_000), "nesting depth (33) exceeds the maximum allowed (32)");
  }

  @Test
  void aHugeFileIsRefusedUnread() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(file().toFile(), "rw")) {
      file.setLength(32_000_001);
    }
    assertThatThrownBy(() -> JsonFiles.read(file(), Sample.class, 1))
        .hasMessageContaining("limit of 32 MB");
  }

  private void assertRefused(String json, String cause) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(RunFormatException.class)
        .hasMessageStartingWith(file().toString())
        .hasMessageContaining(cause)
        .hasMessageNotContainingAny("\n", "dev.lockbench");
  }

  private String written() throws IOException {
    JsonFiles.write(file(), SAMPLE);
    return Files.readString(file());
  }

  private Sample read(String json) throws IOException {
    return JsonFiles.read(Files.writeString(file(), json), Sample.class, 1);
  }

  private Path file() {
    return folder.resolve("sample.json");
  }
}
