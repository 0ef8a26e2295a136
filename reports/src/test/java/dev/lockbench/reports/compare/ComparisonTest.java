package dev.lockbench.reports.compare;

import static dev.lockbench.reports.MadeUpFigures.ceiling;
import static dev.lockbench.reports.MadeUpFigures.ended;
import static dev.lockbench.reports.MadeUpFigures.forked;
import static dev.lockbench.reports.MadeUpFigures.noisy;
import static dev.lockbench.reports.MadeUpFigures.throwing;
import static dev.lockbench.reports.MadeUpFigures.waiting;
import static dev.lockbench.reports.MadeUpFigures.withClients;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.reports.MadeUpRun;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Property;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  private MadeUpRun before;
  private MadeUpRun after;
  private Margins margins = Margins.DEFAULT;

  @BeforeEach
  void twoEmptyRuns(@TempDir Path folder) {
    before = new MadeUpRun(folder.resolve("before"));
    after = new MadeUpRun(folder.resolve("after"));
  }

  @ParameterizedTest
  @CsvSource({
    "910, 1, , same",
    "760, 1, , unclear",
    "670, 1, , unclear",
    "660, 1, , worse",
    "1490, 1, , unclear",
    "1510, 1, , better",
    "800, 3, , unclear",
    "780, 3, , worse",
    "910, 1, 0, same",
    "900, 1, 0, worse",
    "860, 1, 0.15, same",
    "840, 1, 0.15, worse"
  })
  void throughputChangesOnceTheIntervalsPartAndTheMeansDifferEnough(
      double rate, int forks, Double tolerance, String kind) {
    if (tolerance != null) {
      margins = new Margins(OptionalDouble.of(tolerance), false);
    }
    before.with(forked("lock", 1_000, forks));
    after.with(forked("lock", rate, 3));
    assertThat(compare().changes())
        .filteredOn(change -> change.subject().endsWith("throughput"))
        .map(change -> change.kind().label())
        .containsExactly(kind);
  }

  @Test
  void aBaselineTooNoisyToShowARegressionIsNotCalledTheSame() {
    before.with(noisy("lock", 1_000));
    after.measured("lock", 400);
    assertThat(compare().summary()).isEqualTo("No regression: 1 unclear and 1 the same.");
  }

  @Test
  void aSlowerMachineIsNoRegressionRelativeToItsCeiling() {
    before.with(ceiling(20_000)).measured("same", 1_000).measured("slower", 1_000);
    after.with(ceiling(10_000)).measured("same", 500).measured("slower", 400);
    assertThat(regressions()).hasSize(2);
    margins = new Margins(OptionalDouble.of(0), true);
    assertThat(regressions())
        .containsExactly(
            "worse: slower (single), hot-clients throughput: 1,000 ops/s [950 to 1,050] -> 400 ops/s [380 to 420] (-60%; the ceiling -50%)");
  }

  @Test
  void aP99RegressesOnlyBeyondTheBaselinesLongestWait() {
    before.with(waiting("noisy", 1_000, 100)).with(waiting("stalls", 1_000, 100));
    after.with(waiting("noisy", 1_000, 390)).with(waiting("stalls", 1_000, 410));
    assertThat(regressions())
        .singleElement()
        .asString()
        .startsWith("worse: stalls (single), hot-clients p99 wait");
  }

  @ParameterizedTest
  @CsvSource({
    "held, violated, worse",
    "inconclusive, violated, worse",
    "held, inconclusive, lost",
    "held, not-applicable, lost",
    "violated, inconclusive, lost",
    "violated, held, better",
    "inconclusive, held, new",
    "violated, violated,",
    "inconclusive, not-applicable,"
  })
  void aCellCountsEvenWhereTheGradeStays(String old, String now, String kind) {
    before.graded("lock", Grade.LEASE_SAFE, "failover:exclusion=" + old);
    after.graded("lock", Grade.LEASE_SAFE, "failover:exclusion=" + now);
    assertThat(
            compare().changes().stream()
                .filter(change -> change.subject().equals("failover:exclusion"))
                .map(change -> change.kind().label())
                .findFirst()
                .orElse(null))
        .isEqualTo(kind);
  }

  @ParameterizedTest
  @CsvSource({"held, held, false", "violated, held, true", "held, not-applicable, true"})
  void aReleaseThatHeldMayBeLeftToRecovery(String old, String recovery, boolean listed) {
    before.graded("lock", Grade.BROKEN, "lost-reply:release=" + old);
    after.graded(
        "lock",
        Grade.BROKEN,
        "lost-reply:release=not-applicable",
        "lost-reply:recovery=" + recovery);

    assertThat(
            compare().changes().stream()
                .anyMatch(change -> change.subject().equals("lost-reply:release")))
        .isEqualTo(listed);
  }

  @ParameterizedTest
  @CsvSource({
    "violated, inconclusive, false",
    "inconclusive, violated, false",
    "held, violated, true"
  })
  void aLockThatStaysBrokenMayLeaveOtherCellsOpen(String old, String now, boolean regression) {
    before.graded("lock", Grade.BROKEN, "partition:recovery=" + old);
    after.graded("lock", Grade.BROKEN, "partition:recovery=" + now);

    assertThat(compare().regressed()).isEqualTo(regression);
  }

  @Test
  void aFaultLeftOutIsLostEvenForABrokenLock() {
    before.graded("lock", Grade.BROKEN);
    after.graded(
        "lock",
        Grade.BROKEN,
        Stream.of(Property.values())
            .map(property -> "crash:" + property.label() + "=inconclusive")
            .toArray(String[]::new));

    assertThat(compare().regressed()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "FENCED, LEASE_SAFE, true",
    "LEASE_SAFE, INCONCLUSIVE, true",
    "BROKEN, INCONCLUSIVE, true",
    "INCONCLUSIVE, BROKEN, true",
    "BROKEN, BROKEN, false",
    "BROKEN, LEASE_SAFE, false"
  })
  void aGradeMayOnlyRise(Grade old, Grade now, boolean regressed) {
    before.graded("lock", old);
    after.graded("lock", now);
    assertThat(compare().regressed()).isEqualTo(regressed);
  }

  @Test
  void whateverTheBaselineCoversMustBeCoveredAgain() {
    before
        .gradedOn("cluster", "a", Grade.FENCED)
        .measured("b", 1_000)
        .measured("c", 1_000)
        .measured("d", 1_000)
        .swept("d", 1_000);
    after
        .graded("a", Grade.FENCED)
        .with(withClients("c", 1_000, 2))
        .measured("d", 1_000)
        .interruptedBefore("b");
    assertThat(regressions())
        .map(line -> line.replaceFirst("(,[^:]*):.*", "$1"))
        .containsExactly(
            "lost: all, the run",
            "lost: a (cluster), grade",
            "lost: b (single), hot-clients",
            "lost: c (single), hot-clients",
            "lost: d (single), load sweep on hot-clients",
            "lost: d (single), lease sweep");
  }

  @Test
  void aFasterFigureDoesNotHideOverlapsFailuresOrErrors() {
    before.measured("a", 1_000).measured("b", 1_000).measured("c", 1_000);
    after
        .with(ended("a", "hot-clients", Outcome.VOID, 5_000))
        .with(ended("b", "hot-clients", Outcome.FAILED, 0))
        .with(throwing("c", 5_000, "boom"));
    assertThat(regressions()).hasSize(3).allMatch(line -> line.startsWith("worse"));
  }

  @Test
  void anEmptyBaselinePassesNothing() {
    after.measured("lock", 1_000);
    assertThatThrownBy(this::compare).hasMessageContaining("holds no results");
  }

  private List<String> regressions() {
    return compare().changes().stream()
        .filter(change -> change.kind().regression())
        .map(Change::describe)
        .toList();
  }

  private Comparison compare() {
    return Comparison.of(before.write(), after.write(), margins);
  }
}
