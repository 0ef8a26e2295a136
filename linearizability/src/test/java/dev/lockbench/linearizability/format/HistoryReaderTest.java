package dev.lockbench.linearizability.format;

import static dev.lockbench.linearizability.Histories.read;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lockbench.linearizability.Histories;
import dev.lockbench.linearizability.history.Call;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.HistoryException;
import dev.lockbench.linearizability.history.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HistoryReaderTest {
  private static final String INVOKE =
      "{:process 7, :type :invoke, :f :write, :value {:a [1 nil \"é\"]}}";
  private static final String OK = INVOKE.replace("invoke", "ok");
  private static final String JSON_INVOKE =
      "{\"process\":7,\"type\":\"invoke\",\"f\":\"write\",\"value\":{\"a\":[1,null,\"é\"]},\"x\":[{}]}";
  private static final String JSON_OK = JSON_INVOKE.replace("invoke", "ok");

  static List<String> oneWrite() {
    return List.of(
        INVOKE + "\n" + OK,
        "[" + INVOKE + "\n " + OK + "]\n",
        "(" + INVOKE + "\r" + OK + ")",
        "\ufeff" + INVOKE + " ; [comment\r\n" + OK + "\r\n\r\n",
        "#jepsen.history.Op" + INVOKE + " #_{:not :this}\n#jepsen.history.Op" + OK,
        INVOKE + "{:process :nemesis, :type :invoke, :f :start}\n" + OK,
        INVOKE + "\n{:process 7 :type :ok :f :write}",
        INVOKE
            + "\n{:error #object[Foo 0x1f2e \"}\"], :at #inst \"2020\", :x #:a{:b #{1}}, "
            + OK.substring(1),
        "[" + JSON_INVOKE + ",\n" + JSON_OK + "]",
        "\ufeff" + JSON_INVOKE + "\r\n" + JSON_OK + "\r\n\r\n",
        JSON_INVOKE + "{\"process\":\"nemesis\",\"type\":\"info\"}\n" + JSON_OK);
  }

  @ParameterizedTest
  @MethodSource("oneWrite")
  void readsEveryFormAlikeGzippedOrNot(String text) throws IOException {
    for (History history : List.of(read(text), read(gzip(text)))) {
      assertThat(history.size()).isOne();
      Call call = history.call(0);
      assertThat(call.operation())
          .isEqualTo(read(INVOKE).call(0).operation())
          .hasToString("write {:a [1 nil \"é\"]}");
      assertThat(call.process()).isEqualTo(7L);
      assertThat(call.outcome()).isEqualTo(Outcome.OK);
      assertThat(call.lines()).isEqualTo("lines 1, 2");
    }
  }

  @Test
  void countsLinesAcrossBuffers() {
    History history = read((INVOKE + "\r\n\r\n" + OK + "\r\n").repeat(5_000));
    assertThat(history.call(4_999).lines()).isEqualTo("lines 14998, 15000");
  }

  @ParameterizedTest
  @CsvSource({"[1 nil], [1 5], 2", "nil, [2 5], 1"})
  void findsOutWhetherPairsAreKeysAfterAnyNumberOfWrites(String asked, String seen, int keys) {
    String call =
        "{:process 0 :type :invoke :f :%1$s :value %2$s} {:process 0 :type :ok :f :%1$s :value %3$s}";
    History history =
        read(
            call.formatted("write", "[1 5]", "[1 5]")
                + call.formatted("write", "[2 5]", "[2 5]").repeat(2_000)
                + call.formatted("read", asked, seen));
    assertThat(history.keyCount()).isEqualTo(keys);
    assertThat(Histories.check("register", history).verdict()).isEqualTo("valid");
  }

  @Test
  void keepsTheNemesisOutOfTheCalls() {
    History history = read("{:process :nemesis, :type :info, :f :kill, :value [:n1]}");
    assertThat(history.size()).isZero();
    assertThat(history.notes().get(0).operation()).hasToString("kill [:n1]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                      | h:1: the history is empty
          [] ; nothing                            | h:1: the history is empty
          [INVOKE~OK                              | h:2: the file ends before
          INVOKE~{:process 7, :type               | h:2: the file ends before
          [JSON~,{"process":                      | h:2: the file ends before
          JSON~{"process" 7}                      | h:2: not valid JSON
          [JSON,~3]                               | h:2: expected an operation object
          INVOKE~3 :ok :read                      | h:2: expected an operation map
          INVOKE~{:value 1x}                      | h:2: not valid EDN
          INVOKE~{:value {:a}}                    | h:2: a map has a key without a value
          INVOKE~INVOKE                           | h:2: process 7 invokes while its call of line 1 is open
          ~OK                                     | h:2: process 7 completes a call that it has not invoked
          INVOKE~{:process 7 :type :ok :f :read}  | h:2: its :f or key differs
          {:process 7 :type :okay :f :read}       | h:1: :type is "okay"
          {:type :invoke :f :read}                | h:1: the entry has no :process
          """)
  void namesTheLineAndTheCause(String text, String message) {
    String file =
        text.replace("INVOKE", INVOKE)
            .replace("OK", OK)
            .replace("JSON", JSON_INVOKE)
            .replace('~', '\n');
    assertThatThrownBy(() -> read(file))
        .isInstanceOf(HistoryException.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void limitsTheLengthOfAnEntryButNotOfAFile() throws IOException {
    String blank = " ".repeat(11_000_000);
    assertThatThrownBy(() -> read("{:value [" + blank + blank + "]}"))
        .hasMessageContaining("no entry ends within 20 million characters");
    assertThatCode(() -> read(blank + INVOKE + blank + OK)).doesNotThrowAnyException();
  }

  @Test
  void refusesDeepNestingCutGzipAndOtherEncodings() throws IOException {
    assertThatThrownBy(() -> read("{:value " + "[".repeat(100_000)))
        .hasMessageContaining("nested more than 100");
    assertThatThrownBy(() -> read("#_".repeat(100_000)))
        .hasMessageContaining("nested more than 100");
    assertThatThrownBy(() -> read("{\"value\":" + "[".repeat(100_000)))
        .hasMessageContaining("nesting depth");
    byte[] whole = gzip((INVOKE + OK).repeat(500));
    assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 6)))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> read(INVOKE.getBytes(UTF_16))).hasMessageContaining("not UTF-8");
  }

  @Property(seed = "1", tries = 5_000)
  void aDamagedFileIsReadOrRefusedInOneLine(
      @ForAll @IntRange(max = 10) int form,
      @ForAll @IntRange(max = 1000) int place,
      @ForAll @IntRange(max = 3) int removed,
      @ForAll @IntRange(min = 9, max = 126) int inserted) {
    StringBuilder text = new StringBuilder(oneWrite().get(form));
    int at = place % text.length();
    text.replace(at, at + removed, Character.toString(inserted));
    Throwable thrown = catchThrowable(() -> Histories.check("cas-register", read(text.toString())));
    if (thrown != null) {
      assertThat(thrown).isInstanceOf(HistoryException.class).hasMessageMatching("h:\\d+: .+");
    }
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
