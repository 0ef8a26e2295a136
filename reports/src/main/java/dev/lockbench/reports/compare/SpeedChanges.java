package dev.lockbench.reports.compare;

import dev.lockbench.reports.compare.Change.Kind;
import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.bench.Measurement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares the benchmarks of two runs, a cell at a time. */
record SpeedChanges(BenchFile baseline, BenchFile later, Margins margins) {
  private record Ranking(Kind kind, String advice) {}

  List<Change> between(
      String title, String workload, Optional<BenchResult> before, Optional<BenchResult> after) {
    Optional<BenchResult> was = before.filter(SpeedChanges::isMeasured);
    Optional<BenchResult> is = after.filter(SpeedChanges::isMeasured);
    if (was.isPresent() && is.isPresent()) {
      return was.get().settings().equals(is.get().settings())
          ? figures(title, was.get(), is.get())
          : List.of(
              new Change(
                  Kind.LOST,
                  title,
                  workload,
                  state(before),
                  state(after),
                  "the workload's settings differ, so the figures cannot be compared"));
    }
    Outcome old = before.map(BenchResult::outcome).orElse(Outcome.NOT_APPLICABLE);
    Outcome now = after.map(BenchResult::outcome).orElse(Outcome.NOT_APPLICABLE);
    Kind kind =
        switch (now) {
          case VOID -> before.isEmpty() ? Kind.NEW : Kind.WORSE;
          case FAILED ->
              old == Outcome.MEASURED ? Kind.WORSE : old == Outcome.VOID ? Kind.LOST : Kind.NEW;
          case MEASURED -> old == Outcome.NOT_APPLICABLE ? Kind.NEW : Kind.BETTER;
          case NOT_APPLICABLE -> Kind.LOST;
        };
    return old == now
        ? List.of()
        : List.of(
            new Change(
                kind,
                title,
                workload,
                state(before),
                state(after),
                after.map(BenchResult::reason).orElse("")));
  }

  private List<Change> figures(String title, BenchResult before, BenchResult after) {
    Optional<Double> machine =
        baseline
            .ceilingOf(before)
            .flatMap(
                old -> later.ceilingOf(after).map(now -> now.opsPerSecond() / old.opsPerSecond()));
    if (margins.relative() && machine.isEmpty()) {
      return List.of(
          new Change(
              Kind.LOST,
              title,
              before.workload(),
              rate(before),
              rate(after),
              "--relative needs a ceiling in both runs"));
    }
    double scale = margins.relative() ? machine.orElseThrow() : 1;
    Ranking ranking = rank(Rate.of(before).times(scale), Rate.of(after));
    String why =
        signed(after.opsPerSecond() / before.opsPerSecond())
            + machine.map(ratio -> "; the ceiling " + signed(ratio)).orElse("")
            + ranking.advice();
    List<Change> changes =
        new ArrayList<>(
            List.of(
                new Change(
                    ranking.kind(),
                    title,
                    before.workload() + " throughput",
                    rate(before),
                    rate(after),
                    why)));
    Measurement old = before.measurement();
    Measurement now = after.measurement();
    if (old != null && now != null) {
      changes.add(
          new Change(
              waits(
                  before.p99WaitMicros() / scale,
                  old.acquire().maxMicros() / scale,
                  after.p99WaitMicros(),
                  now.acquire().maxMicros()),
              title,
              before.workload() + " p99 wait",
              Figures.micros(before.p99WaitMicros()),
              Figures.micros(after.p99WaitMicros()),
              signed(after.p99WaitMicros() / before.p99WaitMicros())));
      if (old.calls().errors() == 0 && now.calls().errors() > 0) {
        changes.add(
            new Change(
                Kind.WORSE,
                title,
                before.workload() + " errors",
                "0",
                Long.toString(now.calls().errors()),
                now.calls().firstError()));
      }
    }
    return changes;
  }

  private Ranking rank(Rate old, Rate now) {
    if (!now.isBelow(old) && !old.isBelow(now)) {
      return now.times(old.mean() / 2 / now.mean()).isBelow(old)
          ? new Ranking(Kind.SAME, "")
          : new Ranking(Kind.UNCLEAR, "; too noisy to judge, so measure for longer");
    }
    double fall = 1 - Math.min(old.mean(), now.mean()) / Math.max(old.mean(), now.mean());
    if (fall > margins.allowedFall(Math.min(old.forks(), now.forks()))) {
      return new Ranking(now.isBelow(old) ? Kind.WORSE : Kind.BETTER, "");
    }
    return margins.tolerance().isPresent()
        ? new Ranking(Kind.SAME, "")
        : new Ranking(
            Kind.UNCLEAR,
            "; two JVMs can differ this much, so measure with more --forks, or set --tolerance");
  }

  /** A percentile has no interval, so it must double, and pass the other run's longest wait. */
  private static Kind waits(double oldP99, double oldMax, double p99, double max) {
    return p99 > Math.max(2 * oldP99, oldMax)
        ? Kind.WORSE
        : oldP99 > Math.max(2 * p99, max) ? Kind.BETTER : Kind.SAME;
  }

  private static boolean isMeasured(BenchResult cell) {
    return cell.outcome() == Outcome.MEASURED;
  }

  private static String state(Optional<BenchResult> cell) {
    return cell.map(one -> isMeasured(one) ? rate(one) : one.outcome().label())
        .orElse(VerdictChanges.ABSENT);
  }

  private static String rate(BenchResult cell) {
    return Rate.of(cell).describe();
  }

  private static String signed(double ratio) {
    long percent = Math.round(100 * (ratio - 1));
    return Double.isFinite(ratio) ? (percent < 0 ? "" : "+") + percent + "%" : "";
  }
}
