package dev.lockbench.cli;

import dev.lockbench.api.Topology;
import dev.lockbench.bench.plan.Plan;
import dev.lockbench.bench.plan.Timing;
import dev.lockbench.bench.workload.Workload;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that change what a profile measures. */
final class BenchOptions {
  @Mixin WorkloadOptions workloads = new WorkloadOptions();
  @Mixin SweepOptions sweeps = new SweepOptions();

  @Option(
      names = "--topology",
      paramLabel = "T",
      description =
          "single, replicated, sentinel, cluster or quorum (default: each lock's simplest).")
  @Nullable Topology topology;

  @Option(
      names = "--processes",
      paramLabel = "N",
      description = "Spread a workload's clients over this many JVMs (default 1).")
  int processes = 1;

  @Option(
      names = "--warmup",
      paramLabel = "TIME",
      description = "Warm each cell up for this long, instead of until it is steady.")
  @Nullable Duration warmup;

  @Option(
      names = "--measure",
      paramLabel = "TIME",
      description = "Measure each cell for this long in each fork.")
  @Nullable Duration measure;

  @Option(
      names = "--iterations",
      paramLabel = "N",
      description = "Split that time into this many iterations.")
  @Nullable Integer iterations;

  @Option(
      names = "--forks",
      paramLabel = "N",
      description = "Measure everything this many times, each in new JVMs.")
  @Nullable Integer forks;

  Plan plan(Profile profile) {
    List<Workload> chosen = workloads.workloads(profile);
    boolean sweeping = profile != Profile.SMOKE && !workloads.areChosen();
    return new Plan(
        chosen,
        Optional.ofNullable(topology),
        processes,
        timing(BenchProfiles.timing(profile)),
        sweeps.load(profile, chosen, sweeping),
        sweeps.lease(sweeping));
  }

  private Timing timing(Timing usual) {
    int count = Objects.requireNonNullElse(iterations, usual.iterations());
    return new Timing(
        Objects.requireNonNullElse(warmup, usual.leastWarmup()),
        Objects.requireNonNullElse(warmup, usual.warmup()),
        warmup == null ? usual.coldWarmup() : Duration.ZERO,
        measure == null ? usual.iteration() : measure.dividedBy(Math.max(1, count)),
        count,
        Objects.requireNonNullElse(forks, usual.forks()),
        usual.patience());
  }
}
