package dev.lockbench.verify.explore;

import dev.lockbench.api.Topology;
import dev.lockbench.runformat.verify.Fault;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * How to explore.
 *
 * @param topology empty for the strategy's simplest
 * @param budget how long to go on; the core schedules run even if they take longer
 * @param random whether faults come at random times, rather than aimed at commands
 */
public record Exploration(
    Optional<Topology> topology, Set<Fault> faults, Duration budget, long seed, boolean random) {
  /** Every fault of the core schedules, and no time for more. */
  public static Exploration core() {
    return new Exploration(Optional.empty(), EnumSet.allOf(Fault.class), Duration.ZERO, 1, false);
  }

  public Exploration withFaults(Set<Fault> only) {
    return new Exploration(topology, only, budget, seed, random);
  }

  public Exploration withBudget(Duration time) {
    return new Exploration(topology, faults, time, seed, random);
  }

  public Exploration withTopology(Topology other) {
    return new Exploration(Optional.of(other), faults, budget, seed, random);
  }
}
