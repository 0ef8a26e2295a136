package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What verifying each recipe must find. */
record KnownFlaws(String strategy, Grade grade, List<Expected> cells) {
  /** A cell's verdict, and for a violation words from one of its sentences. */
  record Expected(Fault fault, Property property, Verdict verdict, String words) {}

  static List<KnownFlaws> all() {
    return List.of(
        new KnownFlaws(
            "setnx-expire",
            Grade.BROKEN,
            List.of(
                violated(
                    Fault.CRASH,
                    Property.RECOVERY,
                    "after SETNX in acquire; the lock was never freed"),
                violated(Fault.PAUSE, Property.EXCLUSION, "A's DEL reached Redis after"))),
        new KnownFlaws(
            "setnx-getset",
            Grade.BROKEN,
            List.of(
                violated(Fault.PAUSE, Property.EXCLUSION, "A's DEL reached Redis after"),
                violated(Fault.CLOCK_SKEW, Property.EXCLUSION, "was granted the lock while"),
                held(Fault.CRASH, Property.RECOVERY))),
        new KnownFlaws(
            "set-nx-get-del",
            Grade.BROKEN,
            List.of(
                violated(Fault.PAUSE, Property.EXCLUSION, "between GET and DEL"),
                violated(Fault.PAUSE, Property.EXCLUSION, "between SET and GET"))),
        new KnownFlaws(
            "set-nx-lua",
            Grade.LEASE_SAFE,
            List.of(
                violated(Fault.PAUSE, Property.GUARDED_WRITES, "update was lost"),
                violated(Fault.RESTART, Property.EXCLUSION, "restarted"),
                violated(Fault.FAILOVER, Property.EXCLUSION, "lagging replica"),
                violated(Fault.EVICTION, Property.EXCLUSION, "evicted"),
                violated(Fault.CLOCK_JUMP, Property.EXCLUSION, "jumped ahead"))),
        new KnownFlaws(
            "redlock",
            Grade.LEASE_SAFE,
            List.of(
                held(Fault.NODE_DOWN, Property.AVAILABILITY),
                violated(Fault.PAUSE, Property.GUARDED_WRITES, "update was lost"),
                violated(Fault.RESTART, Property.EXCLUSION, "Redis 3 restarted"),
                violated(Fault.CLOCK_JUMP, Property.EXCLUSION, "Redis 3 jumped ahead"))));
  }

  Set<Fault> faults() {
    return cells.stream().map(Expected::fault).collect(Collectors.toSet());
  }

  void assertFoundIn(StrategyVerdict verdict, RunFolder folder) {
    assertThat(verdict.grade()).as("%s: %s", strategy, verdict.missing()).isEqualTo(grade);
    for (Expected expected : cells) {
      Cell cell =
          verdict.cells().stream()
              .filter(c -> c.fault() == expected.fault() && c.property() == expected.property())
              .findFirst()
              .orElseThrow();
      assertThat(cell.verdict())
          .as("%s %s", strategy, cell.describe())
          .isEqualTo(expected.verdict());
      if (expected.verdict() == Verdict.VIOLATED) {
        assertThat(
                cell.counterexamples().stream().map(path -> folder.counterexample(path).sentence()))
            .anyMatch(sentence -> sentence.contains(expected.words()), expected.words());
      }
    }
  }

  @Override
  public String toString() {
    return strategy;
  }

  private static Expected violated(Fault fault, Property property, String words) {
    return new Expected(fault, property, Verdict.VIOLATED, words);
  }

  private static Expected held(Fault fault, Property property) {
    return new Expected(fault, property, Verdict.HELD, "");
  }
}
