package dev.lockbench.bench.plan;

import dev.lockbench.api.Topology;
import dev.lockbench.bench.workload.Workload;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Everything to be measured of each strategy.
 *
 * @param topology if absent, each strategy's simplest
 * @param processes the JVMs over which a cell's clients are spread, where it has that many
 */
public record Plan(
    List<Workload> workloads,
    Optional<Topology> topology,
    int processes,
    Timing timing,
    Optional<LoadPlan> load,
    Optional<LeasePlan> lease) {
  private static final int MAX_PROCESSES = 32;

  public Plan {
    if (processes < 1 || processes > MAX_PROCESSES) {
      throw new IllegalArgumentException("use 1 to " + MAX_PROCESSES + " processes");
    }
    Set<String> names = new HashSet<>();
    for (Workload workload : workloads) {
      if (!names.add(workload.name().toLowerCase(Locale.ROOT))) {
        throw new IllegalArgumentException(
            "two workloads are named " + workload.name() + "; rename one");
      }
    }
  }

  /** This plan on servers that the user brought. */
  public Plan confinedTo(Topology only) {
    if (topology.orElse(only) != only) {
      throw new IllegalArgumentException(
          "the topology of --redis is " + only.label() + "; leave out --topology");
    }
    return new Plan(workloads, Optional.of(only), processes, timing, load, lease);
  }

  public int processesFor(Workload workload) {
    return Math.min(processes, workload.clients());
  }
}
