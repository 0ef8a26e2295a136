package dev.lockbench.bench;

import dev.lockbench.bench.plan.Timing;
import dev.lockbench.bench.stats.Steadiness;
import dev.lockbench.bench.worker.Iterate;
import dev.lockbench.bench.worker.Slice;
import dev.lockbench.bench.worker.Tally;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.runformat.bench.Calls;
import dev.lockbench.testbed.proxy.Link;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One go at a cell, in one set of forks: connect, warm up, then iterations when it is its turn. */
final class Visit {
  private static final Duration WARMUP_ITERATION = Duration.ofMillis(150);
  private static final Duration PROBE = Duration.ofMillis(30);
  private static final Duration PROBE_HOLD = Duration.ofMillis(1);

  final Cell cell;
  final String keyPrefix;
  final Evidence evidence = new Evidence();
  private final Timing timing;
  private final Optional<Link> link;
  private @Nullable Session session;

  Visit(Cell cell, String keyPrefix, Timing timing) {
    this.cell = cell;
    this.keyPrefix = keyPrefix;
    this.timing = timing;
    this.link =
        Optional.of(cell.workload.roundTrip())
            .filter(added -> !added.isZero())
            .map(cell.subject.site()::link);
  }

  Session session() {
    return Objects.requireNonNull(session);
  }

  /** Connects, and warms up until steady or until the allowance is spent. */
  void warmUp(Duration allowance) throws ForkException, InterruptedException {
    Workload workload = cell.workload;
    List<Fork> forks = cell.subject.forks(cell.processes);
    Optional<Counters> before = cell.subject.site().counters();
    session = new Session(cell.subject, workload, forks, link, keyPrefix, timing.patience());
    long start = System.nanoTime();
    // An empty critical section is too brief to catch two holders in, so first hold for a while.
    Slice probe = iterate(PROBE, workload.hold().isZero() ? PROBE_HOLD : workload.hold(), false);
    Duration time = Timing.stretch(WARMUP_ITERATION, workload);
    List<Steadiness.Sample> samples = new ArrayList<>();
    while (evidence.warmup.compareTo(timing.leastWarmup()) < 0
        || (evidence.warmup.compareTo(allowance) < 0 && !Steadiness.isReached(samples))) {
      Slice slice = iterate(time, workload.hold(), false);
      requireGrants(List.of(probe, slice));
      samples.add(
          new Steadiness.Sample(
              (double) slice.tally().finishedInTime(), slice.usage().compiling()));
      evidence.warmup = Duration.ofNanos(System.nanoTime() - start);
    }
    evidence.count(cell.subject.site().since(before).map(Counters::connectionsOnly));
  }

  /** Measures one iteration. */
  void measure() throws ForkException, InterruptedException {
    Optional<Counters> before = cell.subject.site().counters();
    evidence.slices.add(iterate(cell.iteration, cell.workload.hold(), true));
    evidence.count(cell.subject.site().since(before));
    if (evidence.slices.size() == timing.iterations()) {
      requireGrants(evidence.slices);
    }
  }

  double rate() {
    return evidence.slices.stream().mapToDouble(cell::rate).average().orElse(0);
  }

  void closeLink() {
    link.ifPresent(Link::close);
  }

  private Slice iterate(Duration time, Duration hold, boolean measured)
      throws ForkException, InterruptedException {
    Slice slice = session().run(new Iterate(cell.subject.name(), time, hold, measured), time);
    evidence.overlaps += slice.tally().calls().overlaps();
    return slice;
  }

  private static void requireGrants(List<Slice> slices) throws ForkException {
    Tally total = new Tally();
    slices.forEach(slice -> total.add(slice.tally()));
    Calls calls = total.calls();
    if (calls.granted() == 0) {
      throw new ForkException(
          "it granted nothing: "
              + (calls.errors() > 0 ? calls.firstError() : "every acquire was refused"));
    }
  }
}
