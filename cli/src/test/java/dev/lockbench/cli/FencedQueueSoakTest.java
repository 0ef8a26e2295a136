package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Verdict;
import java.nio.file.Path;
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
      assertFenced(topology, "aimed", "20s", seed);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"single", "sentinel", "cluster"})
  void throughTenMinutesOfRandomFaults(String topology) {
    assertFenced(topology, "random", "10m", 1);
  }

  private void assertFenced(String topology, String explore, String budget, int seed) {
    VerifyRun run = new VerifyRun(temp.resolve("seed-" + seed));
    String arguments =
        "fenced-queue --require fenced --topology %s --explore %s --seed %d"
            .formatted(topology, explore, seed);

    int exit = run.verifyFor(budget, arguments.split(" ", -1));

    assertThat(exit).as(run.output()).isEqualTo(ExitCode.PASSED);
    assertThat(run.verdict().cells())
        .filteredOn(cell -> cell.property().weight() == Property.Weight.ADVISORY)
        .allSatisfy(
            cell ->
                assertThat(cell.verdict())
                    .as(cell.describe())
                    .isIn(Verdict.HELD, Verdict.NOT_APPLICABLE));
  }
}
