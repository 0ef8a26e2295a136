package dev.lockbench.reports.findings;

import static dev.lockbench.reports.MadeUpFigures.ended;
import static dev.lockbench.reports.MadeUpFigures.measured;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.reports.MadeUpRun;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.verify.Grade;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PickTest {
  private MadeUpRun run;

  @BeforeEach
  void startWithASlowSafeLock(@TempDir Path folder) {
    run = new MadeUpRun(folder).graded("safe", Grade.LEASE_SAFE).measured("safe", 1_000);
  }

  @Test
  void speedNeverMakesUpForSafety() {
    run.graded("broken", Grade.BROKEN, "pause:exclusion=violated").measured("broken", 9_000);
    run.graded("unclear", Grade.INCONCLUSIVE).measured("unclear", 8_000);
    run.measured("unverified", 7_000);
    run.graded("voided", Grade.FENCED)
        .measured("voided", 6_000)
        .with(ended("voided", "solo", Outcome.VOID, 6_000));
    Findings findings = Findings.read(run.write());

    assertThat(Pick.all(findings)).extracting(Pick::answer).containsExactly("safe", "Not known");
    assertThat(findings.candidates())
        .extracting(Candidate::name)
        .containsExactly("safe", "unclear", "unverified", "voided", "broken");
  }

  @Test
  void noneIsSaidOnlyWithEvidenceAgainstEveryLock(@TempDir Path other) {
    run = new MadeUpRun(other).graded("broken", Grade.BROKEN, "pause:exclusion=violated");
    assertThat(picks()).extracting(Pick::answer).containsOnly("Not this lock");
    run.graded("unclear", Grade.INCONCLUSIVE, "pause:guarded-writes=violated");
    assertThat(picks()).extracting(Pick::answer).containsExactly("Not known", "None of these");
  }

  @Test
  void eachPurposeGetsTheFastestLockThatIsFitForIt() {
    run.graded("fenced", Grade.FENCED).measured("fenced", 500);
    assertThat(picks()).extracting(Pick::answer).containsExactly("safe", "fenced");
    run.graded("quick", Grade.FENCED).measured("quick", 2_000);
    assertThat(picks()).extracting(Pick::answer).containsExactly("quick", "quick");
  }

  @Test
  void aLeadWithinTheErrorIsNotCalledFastest() {
    run.graded("close", Grade.LEASE_SAFE).measured("close", 980);
    assertThat(picks().get(0).reason()).startsWith("Among the fastest");
    assertThat(picks().get(0).caveats()).containsExactly("As fast within the error: close.");
  }

  @Test
  void atTheSameSpeedTheBetterGradeWins() {
    run.graded("fenced", Grade.FENCED).measured("fenced", 980);
    assertThat(picks()).extracting(Pick::answer).containsOnly("fenced");
  }

  @Test
  void aChoiceComesWithWhereItLoses() {
    run.gradedOn("replicated", "safe", Grade.BROKEN, "late-reply:release=violated")
        .with(measured("safe", "solo", 1_000));
    run.graded("other", Grade.LEASE_SAFE)
        .measured("other", 500)
        .with(measured("other", "solo", 3_000));

    assertThat(picks().get(0).answer()).isEqualTo("safe (single)");
    assertThat(picks().get(0).caveats())
        .containsExactly(
            "Do not use safe on the replicated topology.", "On solo, other is faster.");
  }

  @Test
  void withoutBenchmarksNoFitLockIsPreferred(@TempDir Path other) {
    run = new MadeUpRun(other).graded("a", Grade.LEASE_SAFE).graded("b", Grade.FENCED);
    assertThat(picks()).extracting(Pick::answer).containsExactly("b, a", "b");
  }

  private List<Pick> picks() {
    return Pick.all(Findings.read(run.write()));
  }
}
