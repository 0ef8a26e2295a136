package dev.lockbench.bench;

import dev.lockbench.bench.plan.LoadPlan;
import dev.lockbench.bench.stats.Latencies;
import dev.lockbench.bench.worker.FixedRate;
import dev.lockbench.bench.worker.Slice;
import dev.lockbench.bench.worker.Tally;
import dev.lockbench.runformat.bench.Calls;
import dev.lockbench.runformat.bench.Latency;
import dev.lockbench.runformat.bench.LoadSweep;
import java.time.Duration;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Offers a warm cell one fixed rate after another. */
final class LoadSweeper {
  /** A step that leaves more of its requests unserved was falling behind, whatever its p99. */
  private static final double MAX_UNSERVED = 0.02;

  private final Visit visit;
  private final LoadPlan plan;
  private final NavigableMap<Double, LoadSweep.Step> steps = new TreeMap<>();

  LoadSweeper(Visit visit, LoadPlan plan) {
    this.visit = visit;
    this.plan = plan;
  }

  LoadSweep sweep() throws ForkException, InterruptedException {
    if (plan.rates().isEmpty()) {
      for (double share : LoadPlan.SHARES) {
        offer(share * visit.rate());
      }
      for (int i = 0; i < plan.refinements(); i++) {
        Double missed = steps.higherKey(best());
        offer(missed == null ? best() * 1.5 : (best() + missed) / 2);
      }
    }
    for (double rate : plan.rates()) {
      offer(rate);
    }
    Cell cell = visit.cell;
    return new LoadSweep(
        cell.subject.name(),
        cell.workload.name(),
        cell.subject.site().topology().label(),
        targetMicros(),
        best(),
        List.copyOf(steps.values()));
  }

  /** A rate above one that missed the target is no rate to plan with. */
  private double best() {
    return steps.values().stream()
        .takeWhile(LoadSweep.Step::withinTarget)
        .mapToDouble(LoadSweep.Step::offeredPerSecond)
        .max()
        .orElse(0);
  }

  private void offer(double wanted) throws ForkException, InterruptedException {
    double rate = wanted < 10 ? Math.max(0.01, wanted) : Math.rint(wanted);
    Duration time = visit.cell.stretch(plan.step());
    Slice slice = visit.session().run(new FixedRate(rate, time), time);
    Tally tally = slice.tally();
    Calls calls = visit.cell.calls(tally, tally.calls().overlaps());
    visit.evidence.overlaps += calls.overlaps();
    Latency latency = Latencies.of(tally.acquire);
    boolean met =
        latency.p99Micros() <= targetMicros()
            && tally.unserved() <= MAX_UNSERVED * latency.count()
            && calls.timeouts() + calls.errors() + calls.overlaps() == 0;
    double achieved = tally.finishedInTime() * 1e9 / time.toNanos();
    steps.put(
        rate,
        new LoadSweep.Step(
            rate,
            achieved,
            latency,
            calls,
            tally.unserved(),
            met,
            slice.usage().machine() >= Slice.Usage.SATURATED));
  }

  private double targetMicros() {
    return plan.p99Target().toNanos() / 1000.0;
  }
}
