package dev.lockbench.cli;

import dev.lockbench.bench.plan.LeasePlan;
import dev.lockbench.bench.plan.LoadPlan;
import dev.lockbench.bench.stats.HoldTimes;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.runformat.Labelled;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the load sweep and the lease sweep. Giving one asks for its sweep. */
final class SweepOptions {
  private enum Sweep implements Labelled {
    LOAD,
    LEASE,
    NONE
  }

  @Option(
      names = "--sweeps",
      split = ",",
      paramLabel = "load|lease|none",
      description = "Default: both, unless the profile is smoke or you choose the workloads.")
  List<String> sweeps = new ArrayList<>();

  @Option(
      names = "--p99-target",
      paramLabel = "TIME",
      description = "Load sweep: the p99 wait to meet (default 25ms).")
  @Nullable Duration p99Target;

  @Option(
      names = "--rates",
      split = ",",
      paramLabel = "N",
      description = "Load sweep: requests a second (default: shares of the lock's throughput).")
  List<Double> rates = new ArrayList<>();

  @Option(
      names = "--hold-median",
      paramLabel = "TIME",
      description = "Lease sweep: the median hold (default 20ms).")
  @Nullable Duration holdMedian;

  @Option(
      names = "--hold-p99",
      paramLabel = "TIME",
      description = "Lease sweep: the p99 hold (default 10 times the median).")
  @Nullable Duration holdP99;

  @Option(
      names = "--overrun-target",
      paramLabel = "SHARE",
      description = "Lease sweep: the share of holds that may overrun (default 0.001).")
  @Nullable Double overrunTarget;

  @Option(
      names = "--leases",
      split = ",",
      paramLabel = "TIME",
      description = "Lease sweep: the leases to try (default: from the hold times).")
  List<Duration> leases = new ArrayList<>();

  /** Sweeps hot-clients if that is among the workloads, and otherwise the last of them. */
  Optional<LoadPlan> load(Profile profile, List<Workload> workloads, boolean byDefault) {
    if (!isWanted(Sweep.LOAD, byDefault, p99Target != null || !rates.isEmpty())) {
      return Optional.empty();
    }
    List<String> names = workloads.stream().map(Workload::name).toList();
    String swept = names.contains("hot-clients") ? "hot-clients" : names.get(names.size() - 1);
    return Optional.of(
        new LoadPlan(
            swept,
            Objects.requireNonNullElse(p99Target, Duration.ofMillis(25)),
            rates,
            BenchProfiles.loadStep(profile),
            BenchProfiles.loadRefinements(profile)));
  }

  Optional<LeasePlan> lease(boolean byDefault) {
    boolean tuned =
        !leases.isEmpty()
            || Stream.of(holdMedian, holdP99, overrunTarget).anyMatch(Objects::nonNull);
    if (!isWanted(Sweep.LEASE, byDefault, tuned)) {
      return Optional.empty();
    }
    Duration median = Objects.requireNonNullElse(holdMedian, Duration.ofMillis(20));
    HoldTimes holds =
        new HoldTimes(median, Objects.requireNonNullElse(holdP99, median.multipliedBy(10)));
    return Optional.of(
        new LeasePlan(holds, Objects.requireNonNullElse(overrunTarget, 0.001), leases));
  }

  private boolean isWanted(Sweep sweep, boolean byDefault, boolean tuned) {
    List<Sweep> named =
        sweeps.stream()
            .map(name -> Labelled.parse("sweep", name, List.of(Sweep.values())))
            .toList();
    return tuned || (named.isEmpty() ? byDefault : named.contains(sweep));
  }
}
