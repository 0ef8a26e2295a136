package dev.lockbench.runformat.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.runformat.verify.Judgement.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequirementsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      lease-safe                    | FENCED       | FAILOVER | EXCLUSION      | VIOLATED       | PASSED
      lease-safe                    | LEASE_SAFE   | PAUSE    | GUARDED_WRITES | VIOLATED       | PASSED
      lease-safe                    | INCONCLUSIVE | PAUSE    | GUARDED_WRITES | VIOLATED       | INCONCLUSIVE
      lease-safe                    | BROKEN       | PAUSE    | EXCLUSION      | VIOLATED       | VIOLATED
      fenced                        | FENCED       | FAILOVER | EXCLUSION      | VIOLATED       | PASSED
      fenced                        | LEASE_SAFE   | RESTART  | GUARDED_WRITES | VIOLATED       | VIOLATED
      fenced                        | LEASE_SAFE   | RESTART  | GUARDED_WRITES | NOT_APPLICABLE | INCONCLUSIVE
      fenced                        | INCONCLUSIVE | PAUSE    | GUARDED_WRITES | VIOLATED       | VIOLATED
      fenced                        | BROKEN       | CRASH    | RECOVERY       | VIOLATED       | VIOLATED
      failover:exclusion            | BROKEN       | FAILOVER | EXCLUSION      | HELD           | PASSED
      failover:exclusion            | FENCED       | FAILOVER | EXCLUSION      | VIOLATED       | VIOLATED
      failover:exclusion            | FENCED       | FAILOVER | EXCLUSION      | INCONCLUSIVE   | INCONCLUSIVE
      failover:exclusion            | FENCED       | FAILOVER | EXCLUSION      | NOT_APPLICABLE | INCONCLUSIVE
      failover:exclusion            | FENCED       | RESTART  | EXCLUSION      | HELD           | INCONCLUSIVE
      lease-safe,failover:exclusion | INCONCLUSIVE | FAILOVER | EXCLUSION      | VIOLATED       | VIOLATED
      """)
  void onlyWhatIsRequiredDecides(
      String required,
      Grade grade,
      Fault fault,
      Property property,
      Verdict verdict,
      Outcome outcome) {
    Cell cell = new Cell("single", fault, property, verdict, 1, null, List.of(), false, "");
    StrategyVerdict strategy =
        new StrategyVerdict(
            "lock",
            "",
            "single",
            grade,
            List.of(),
            List.of(cell),
            new Coverage(1, 1, 1, 0, 0, 1),
            List.of(),
            List.of(),
            1,
            1);

    Judgement judgement = Requirements.parse(List.of(required)).judge(strategy);

    assertThat(judgement.outcome()).isEqualTo(outcome);
    assertThat(judgement.reasons().isEmpty()).isEqualTo(outcome == Outcome.PASSED);
    assertThat(judgement.violations())
        .isEqualTo(outcome == Outcome.VIOLATED ? List.of(cell) : List.of());
  }

  @Test
  void theDefaultIsLeaseSafe() {
    assertThat(Requirements.parse(List.of()).labels()).containsExactly("lease-safe");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      leasesafe         | did you mean lease-safe?
      broken            | use one of lease-safe, fenced.
      exclusion         | like failover:exclusion
      fail-over:release | did you mean failover?
      pause:exclusoin   | did you mean exclusion?
      """)
  void aMistypedNameGetsASuggestion(String required, String hint) {
    assertThatThrownBy(() -> Requirements.parse(List.of(required))).hasMessageContaining(hint);
  }
}
