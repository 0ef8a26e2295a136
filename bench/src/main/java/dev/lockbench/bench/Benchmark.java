package dev.lockbench.bench;

import dev.lockbench.api.Topology;
import dev.lockbench.bench.plan.LeasePlan;
import dev.lockbench.bench.plan.Plan;
import dev.lockbench.bench.worker.Together;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.testbed.Testbed;
import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;

/** Carries out a plan on some strategies, and leaves {@code bench.json} in a run folder. */
public final class Benchmark {
  /** Hears what is being done, and how long the rest should take. */
  public interface Listener {
    void update(String doing, Duration left);
  }

  /** Subjects are measured side by side, in groups that need at most this many JVMs. */
  private static final int MAX_JVMS = 10;

  private record Place(Subject subject, Workload workload) {}

  private final Plan plan;
  private final Sites sites;
  private final Schedule schedule;
  private final Results results;
  private final Heat heat;
  private final List<Subject> subjects = new CopyOnWriteArrayList<>();
  private final Map<Place, Cell> cells = new HashMap<>();

  private Benchmark(Plan plan, Sites sites, Schedule schedule, RunFolder folder) {
    this.plan = plan;
    this.sites = sites;
    this.schedule = schedule;
    this.results = new Results(folder);
    this.heat = new Heat(plan, sites, schedule, results, folder);
  }

  public static Duration estimate(List<LoadedStrategy> strategies, Plan plan) {
    return Schedule.estimate(plan, strategies.size(), topologies(strategies, plan));
  }

  public static BenchFile run(
      List<LoadedStrategy> strategies,
      Plan wanted,
      Testbed testbed,
      RunFolder folder,
      Listener listener)
      throws InterruptedException {
    if (strategies.stream().map(LoadedStrategy::name).distinct().count() < strategies.size()) {
      throw new IllegalArgumentException("two strategies have the same name; rename one");
    }
    Plan plan =
        testbed
            .fixedLayout()
            .map(layout -> wanted.confinedTo(Topology.valueOf(layout.name())))
            .orElse(wanted);
    try (Sites sites = new Sites(testbed)) {
      Schedule schedule =
          new Schedule(plan, strategies.size(), topologies(strategies, plan), listener);
      Benchmark benchmark = new Benchmark(plan, sites, schedule, folder);
      benchmark.enrol(strategies);
      try {
        benchmark.measure();
      } finally {
        stop(benchmark.subjects);
      }
      return benchmark.results.file();
    } catch (InterruptedException e) {
      throw new InterruptedException("stopped; the finished cells are in " + folder.path());
    }
  }

  private static int topologies(List<LoadedStrategy> strategies, Plan plan) {
    return (int) strategies.stream().map(strategy -> topologyOf(strategy, plan)).distinct().count();
  }

  private static Topology topologyOf(LoadedStrategy strategy, Plan plan) {
    return plan.topology().orElse(strategy.traits().simplestTopology());
  }

  /** The ceilings go first, so that they are known when the strategies' results are written. */
  private void enrol(List<LoadedStrategy> strategies) {
    Set<Topology> withCeiling = EnumSet.noneOf(Topology.class);
    for (LoadedStrategy strategy : strategies) {
      Topology topology = topologyOf(strategy, plan);
      if (!strategy.traits().topologies().contains(topology)) {
        decline(strategy, topology, "it does not run on the " + topology.label() + " topology");
        continue;
      }
      Site site = sites.of(topology, strategy.traits());
      if (topology == Topology.QUORUM && site.masters() != strategy.traits().nodes()) {
        decline(
            strategy,
            topology,
            "it needs "
                + strategy.traits().nodes()
                + " masters, and --redis names "
                + site.masters());
        continue;
      }
      if (withCeiling.add(topology)) {
        subjects.add(withCeiling.size() - 1, new Subject(Optional.empty(), site));
      }
      subjects.add(new Subject(Optional.of(strategy), site));
    }
  }

  private void decline(LoadedStrategy strategy, Topology topology, String reason) {
    for (Workload workload : plan.workloads()) {
      results.put(
          new BenchResult(
              strategy.name(),
              workload.name(),
              topology.label(),
              false,
              BenchResult.Outcome.NOT_APPLICABLE,
              reason,
              0,
              0,
              List.of(),
              workload.settings(plan.processesFor(workload)),
              strategy.traits().notes(),
              null));
    }
  }

  private void measure() throws InterruptedException {
    int size = Math.max(1, MAX_JVMS / plan.processes());
    for (int first = 0; first < subjects.size(); first += size) {
      List<Subject> group =
          List.copyOf(subjects.subList(first, Math.min(first + size, subjects.size())));
      for (int fork = 1; fork <= plan.timing().forks(); fork++) {
        boolean last = fork == plan.timing().forks();
        for (Workload workload : plan.workloads()) {
          heat.run(
              group.stream()
                  .map(subject -> cells.computeIfAbsent(new Place(subject, workload), this::cell))
                  .toList(),
              plan.load().filter(load -> last && load.workload().equals(workload.name())));
        }
        if (last && plan.lease().isPresent()) {
          sweepLeases(group, plan.lease().get());
        }
        stop(group);
      }
    }
  }

  private Cell cell(Place place) {
    Workload fitted = place.subject().fit(place.workload());
    return new Cell(place.subject(), fitted, plan.processesFor(fitted), plan.timing().iteration());
  }

  /** All at once, since a lease sweep spends its time asleep. */
  private void sweepLeases(List<Subject> group, LeasePlan lease) throws InterruptedException {
    schedule.doing("Sweeping the leases", lease.duration());
    List<Subject> locks = group.stream().filter(this::isWorkingLock).toList();
    try {
      Together.map(
              locks,
              subject -> new LeaseSweeper(subject, lease, sites, plan.timing().patience()).sweep())
          .forEach(results::add);
    } catch (ExecutionException e) {
      throw new IllegalStateException(String.valueOf(e.getMessage()), e);
    }
  }

  private boolean isWorkingLock(Subject subject) {
    List<Cell> own = cells.values().stream().filter(cell -> cell.subject.equals(subject)).toList();
    return !subject.isCeiling()
        && own.stream().anyMatch(Cell::isWorthVisiting)
        && own.stream().noneMatch(Cell::isVoid);
  }

  private static void stop(List<Subject> group) throws InterruptedException {
    group.forEach(Subject::dismiss);
    for (Subject subject : group) {
      subject.stop();
    }
  }
}
