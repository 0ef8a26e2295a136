package dev.lockbench.linearizability.lease;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.linearizability.BruteForce;
import dev.lockbench.linearizability.Checker;
import dev.lockbench.linearizability.Histories;
import dev.lockbench.linearizability.Result;
import dev.lockbench.linearizability.engine.CounterexampleText;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.lease.LeaseCall.Kind;
import dev.lockbench.linearizability.lease.LeaseCall.Outcome;
import dev.lockbench.linearizability.search.SearchEngine;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class LeaseHistoryTest {
  private final LeaseModel model = new LeaseModel();

  @Test
  void theFileIsJudgedAsItsCallsAreByEveryEngine() throws IOException {
    Checker search = Checker.stepping(model, new SearchEngine<>(model));
    int invalid = 0;
    for (int seed = 0; seed < 3_000; seed++) {
      List<LeaseCall> calls = RandomLeases.calls(seed);
      String edn = RandomLeases.edn(calls);
      History history = Histories.read(edn);
      boolean asWritten = history.byKey().stream().allMatch(key -> BruteForce.isValid(model, key));
      assertThat(
              List.of(
                  Histories.check("lease", history).verdict(),
                  search.check(history, Histories.AMPLE).verdict(),
                  asWritten ? "valid" : "invalid"))
          .as("%s", edn)
          .containsOnly(RandomLeases.overlap(calls) ? "invalid" : "valid");
      invalid += asWritten ? 0 : 1;
    }
    assertThat(invalid).isBetween(500, 2_500);
  }

  @Test
  void aHolderKeepsItsHoldWhenItsProcessIsRenumbered() throws IOException {
    String edn =
        RandomLeases.edn(
            List.of(
                call(0, Kind.ACQUIRE, 10, Outcome.OK, 1000),
                call(0, Kind.ACQUIRE, 20, Outcome.INFO, 1000),
                call(1, Kind.ACQUIRE, 30, Outcome.OK, 1000),
                call(0, Kind.RELEASE, 40, Outcome.OK, 0)));
    Result.Invalid result = (Result.Invalid) Histories.check("lease", Histories.read(edn));
    assertThat(new CounterexampleText(result.counterexample()).lines())
        .containsExactly(
            "On key \"k\":",
            "  lines 3, 4   process 0  acquire {:holder 0, :key \"k\", :lease-ns 1000000000, :promise [11000000 998000000]}",
            "> lines 7, 8   process 1  acquire {:holder 1, :key \"k\", :lease-ns 1000000000, :promise [31000000 1018000000]}  <- cannot have happened",
            "  lines 9, 10  process 2  release {:holder 0, :key \"k\", :promise [11000000 998000000]}",
            "Holder 1 was granted the lock (lines 7, 8) while holder 0 held it, 9.000 ms before that hold was given up or ran out.");
  }

  @Test
  void aPromiseThatTheFileClaimsIsWorkedOutAgain() throws IOException {
    String edn =
        RandomLeases.edn(
            List.of(
                call(0, Kind.ACQUIRE, 10, Outcome.OK, 1000),
                call(1, Kind.ACQUIRE, 30, Outcome.OK, 1000)));
    History history = Histories.read(edn.replaceAll(":promise \\[.*?]", ":promise [0 0]"));
    assertThat(Histories.check("lease", history)).isInstanceOf(Result.Invalid.class);
    assertThat(Checker.stepping(model, new SearchEngine<>(model)).check(history, Histories.AMPLE))
        .isInstanceOf(Result.Invalid.class);
  }

  private static LeaseCall call(int process, Kind kind, long millis, Outcome outcome, long lease) {
    return new LeaseCall(
        process,
        "k",
        kind,
        millis * 1_000_000,
        (millis + 1) * 1_000_000,
        outcome,
        Duration.ofMillis(lease),
        OptionalLong.empty());
  }
}
