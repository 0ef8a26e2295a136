package dev.lockbench.bench.workload;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkloadFileTest {
  private static final String SAMPLE =
      """
      format: 1
      workloads:
        - name: checkout
          clients: 4
          threads: 8
          keys: 1000
          skew: 0.99
          hold: 2.5ms
          lease: 10s
          wait: 1 s
          round-trip: 500us
        - name: plain
      """;
  private static final List<Workload> MEANING =
      List.of(
          new Workload(
              "checkout",
              4,
              8,
              1000,
              0.99,
              ofNanos(2_500_000),
              ofSeconds(10),
              ofSeconds(1),
              ofNanos(500_000)),
          Workload.of("plain", 1, 1, 1));

  @Test
  void readsEverySettingHoweverTheFileWasSaved() throws IOException {
    assertThat(read(SAMPLE)).isEqualTo(MEANING);
    assertThat(read("\uFEFF" + SAMPLE.replace("\n", "  \r\n\r\n"))).isEqualTo(MEANING);
    assertThat(read(SAMPLE.getBytes(UTF_16))).isEqualTo(MEANING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          threads: 8  | thraeds: 8    | :5: unknown key 'thraeds'; did you mean threads?
          threads: 8  | clients: 8    | :5: 'clients' is given twice
          threads: 8  | threads: [8]  | :5: expected a single value
          threads: 8  | threads: 0    | :3: clients and threads must be at least 1
          threads: 8  | threads: 9999 | :3: clients times threads must be at most 1024
          keys: 1000  | keys: 1,000   | :6: keys is '1,000'; write a plain number
          skew: 0.99  | skew: NaN     | :3: skew must be from 0
          lease: 10s  | lease: 10     | :9: lease: '10' is not a time
          lease: 10s  | lease: 99h    | :9: lease: '99h' is too long
          lease: 10s  | lease: a: b   | :9: mapping values are not allowed here
          name: plain | name: a, b    | :12: a name must be
          name: plain | clients: 2    | :12: this workload needs a 'name'
          format: 1   | format: 2     | :1: this lockbench reads format 1, not 2
          format: 1   | ""            | :2: the version is missing
          """)
  void namesTheLineAndTheCause(String good, String bad, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(SAMPLE.replace(good, bad)))
        .withMessageContaining(message);
  }

  @Test
  void refusesWhatIsEmptyTooLargeOrTooDeep() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(""))
        .withMessageContaining("is empty");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("#".repeat(70_000)))
        .withMessageContaining("64 KB");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read("[".repeat(5000)))
        .withMessageContaining("Nesting Depth");
  }

  @Property(seed = "1", tries = 300)
  void damageGivesWorkloadsOrOneLineThatNamesTheFile(
      @ForAll @IntRange(max = 150) int at,
      @ForAll
          @StringLength(max = 5)
          @Chars({':', '-', ' ', '\n', '\t', '[', '{', '&', '*', '!', '"', '<', '9', 'a', '\0'})
          String damage)
      throws IOException {
    try {
      assertThat(read(SAMPLE.substring(0, at) + damage + SAMPLE.substring(at))).isNotEmpty();
    } catch (IllegalArgumentException e) {
      assertThat(e.getMessage()).contains(".yaml").hasLineCount(1);
    }
  }

  private static List<Workload> read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  private static List<Workload> read(byte[] bytes) throws IOException {
    Path file = Files.write(Files.createTempFile("workloads", ".yaml"), bytes);
    try {
      return WorkloadFile.read(file);
    } finally {
      Files.delete(file);
    }
  }
}
