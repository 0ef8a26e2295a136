package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Verdict;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our own lock must be fenced on each of its topologies, with no advisory finding either. */
@Tag("soak")
class FencedQueueSoakTest {
  @TempDir Path temp;

  @ParameterizedTest
  @ValueSource(strings = {"single", "sentinel", "cluster"})
  void overTwentySeeds(String topology) {
    for (int seed = 1; seed <= 20; seed++) {
      assertFenced(
          temp.resolve("seed-" + seed), "--topology", topology, "--seed", Integer.toString(seed));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"single", "sentinel", "cluster"})
  void throughTenMinutesOfRandomFaults(String topology) {
    assertFenced(
        temp.resolve("soak"), "--topology", topology, "--explore", "random", "--budget", "10m");
  }

  private static void assertFenced(Path out, String... options) {
    Stream<String> command =
        Stream.of("verify", "fenced-queue", "--require", "fenced", "--out", out.toString());
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);

    int exit =
        Lockbench.commandLine()
            .setOut(writer)
            .setErr(writer)
            .execute(Stream.concat(command, Stream.of(options)).toArray(String[]::new));

    assertThat(exit).as(output.toString()).isEqualTo(ExitCode.PASSED);
    assertThat(RunFolder.open(out).verdicts().orElseThrow().strategies().get(0).cells())
        .filteredOn(cell -> cell.property().weight() == Property.Weight.ADVISORY)
        .allSatisfy(
            cell ->
                assertThat(cell.verdict())
                    .as(cell.describe())
                    .isIn(Verdict.HELD, Verdict.NOT_APPLICABLE));
  }
}
