package dev.lockbench.cli;

import dev.lockbench.bench.Benchmark;
import dev.lockbench.bench.plan.Plan;
import dev.lockbench.bench.plan.Timing;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.testbed.Testbed;
import java.time.Duration;
import java.util.List;

/** The benchmarks of a run. */
record BenchPhase(List<LoadedStrategy> strategies, Plan plan) {
  BenchPhase(List<LoadedStrategy> strategies, Profile profile) {
    this(strategies, new BenchOptions().plan(profile));
  }

  Duration estimate() {
    return Benchmark.estimate(strategies, plan);
  }

  /** Writes {@code bench.json} into the run's folder, and prints the summary. */
  BenchFile run(Testbed testbed, Run run) throws InterruptedException {
    Timing timing = plan.timing();
    run.note(
        "Benchmarks",
        "%d × %d JMH iterations of %d ms a cell, strategies taking turns; 99%% confidence intervals"
            .formatted(timing.forks(), timing.iterations(), timing.iteration().toMillis()));
    BenchFile results =
        Benchmark.run(strategies, plan, testbed, run.folder(), run.progress()::update);
    run.progress().println(BenchSummary.of(results));
    return results;
  }
}
