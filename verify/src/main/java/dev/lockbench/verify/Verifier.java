package dev.lockbench.verify;

import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.runformat.Labelled;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Counterexample;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.verify.explore.Exploration;
import dev.lockbench.verify.explore.Explorer;
import dev.lockbench.verify.explore.Finding;
import dev.lockbench.verify.explore.Observer;
import dev.lockbench.verify.explore.Runner;
import dev.lockbench.verify.property.Judge;
import dev.lockbench.verify.property.Ruling;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Trouble;
import dev.lockbench.verify.show.Counterexamples;
import dev.lockbench.verify.trial.Stage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Verifies strategies, and replays their counterexamples, on the servers of a testbed. */
public record Verifier(Testbed testbed) {
  /** Explores the strategy, saving counterexamples and histories in the folder. */
  public StrategyVerdict verify(
      LoadedStrategy strategy, Exploration exploration, RunFolder folder, Observer observer)
      throws InterruptedException {
    long started = System.nanoTime();
    try (Stage stage =
        new Stage(strategy, topologyFor(strategy, exploration.topology()), testbed)) {
      return new Explorer(new Runner(stage), exploration, folder, observer, started).explore();
    }
  }

  /** Runs a saved schedule again, and a second time if that does not reproduce. */
  public Replay replay(LoadedStrategy strategy, Counterexample saved) throws InterruptedException {
    Topology topology = topologyFor(strategy, Optional.of(topologyNamed(saved.topology())));
    Schedule schedule =
        saved.schedule().withLease(strategy.traits().leaseFor(saved.schedule().lease()));
    Property property = saved.property();
    try (Stage stage = new Stage(strategy, topology, testbed)) {
      Runner runner = new Runner(stage);
      Trace first = runner.test(schedule, property);
      // In a new JVM, loading the lock's code can put the first trial out of step.
      Trace trace =
          Finding.confirmedIn(first, property).isPresent()
              ? first
              : runner.test(ableToShowHeld(schedule, property), property);
      Optional<Finding> finding = Finding.confirmedIn(trace, property);
      if (finding.isPresent()) {
        return Runner.isTrustworthy(trace, property)
            ? new Replay.Reproduced(
                Counterexamples.of(strategy, topology, property, trace, finding.get().violation()))
            : new Replay.Inconclusive("the machine was too busy to trust what was seen");
      }
      return Judge.rule(property, trace) == Ruling.Plain.HELD
          ? new Replay.NotReproduced()
          : new Replay.Inconclusive(whyUndecided(trace, property));
    }
  }

  /** A lost update shows without probes, but its absence only once a probe has written. */
  private static Schedule ableToShowHeld(Schedule schedule, Property property) {
    return property == Property.GUARDED_WRITES && schedule.probes().isEmpty()
        ? schedule.withEnding(List.of(Actors.FRESH), false)
        : schedule;
  }

  private static String whyUndecided(Trace trace, Property property) {
    String otherwise =
        trace.struck().isEmpty()
            ? "the fault did not strike: the lock no longer sends the command it was aimed at"
            : "with this lock, the schedule did not show that " + property.label() + " holds";
    return trace.trouble().map(Trouble::explanation).orElse(otherwise + "; verify it again");
  }

  private static Topology topologyNamed(String label) {
    List<String> labels = Stream.of(Topology.values()).map(Topology::label).toList();
    if (!labels.contains(label)) {
      throw new IllegalArgumentException(
          "unknown topology '" + label + "'; " + Labelled.hint(label, labels));
    }
    return Topology.valueOf(label.toUpperCase(Locale.ROOT));
  }

  /** Whether the strategy runs on this testbed when no topology is asked for. */
  public boolean canRun(LoadedStrategy strategy) {
    return fixedTopology().map(strategy.traits().topologies()::contains).orElse(true);
  }

  private Optional<Topology> fixedTopology() {
    return testbed.fixedLayout().map(Layout::name).map(Topology::valueOf);
  }

  /** The one asked for, or else that of the user's Redis, or else the strategy's simplest. */
  public Topology topologyFor(LoadedStrategy strategy, Optional<Topology> wanted) {
    Traits traits = strategy.traits();
    Topology topology = wanted.or(this::fixedTopology).orElse(traits.simplestTopology());
    if (!traits.topologies().contains(topology)) {
      String supported =
          traits.topologies().stream()
              .sorted()
              .map(Topology::label)
              .collect(Collectors.joining(", "));
      throw new IllegalArgumentException(
          "%s does not run on the topology %s; it runs on %s"
              .formatted(strategy.name(), topology.label(), supported));
    }
    return topology;
  }
}
