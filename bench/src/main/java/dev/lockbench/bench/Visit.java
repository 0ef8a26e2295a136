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

  private static final Duration PROBE = Duration.ofMillis(30);
  private static final Duration PROBE_HOLD = Duration.ofMillis(1);

  final Cell cell;
  final String keyPrefix;
  final Evidence evidence = new Evidence();
  private final Timing timing;
  private final Optional<Link> link;
  private final List<Slice> warmup = new ArrayList<>();
  private final List<Steadiness.Sample> samples = new ArrayList<>();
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

  /** Connects, and holds for a while: an empty critical section is too brief to catch two in. */
  void connect() throws ForkException, InterruptedException {
    Workload workload = cell.workload;
    List<Fork> forks = cell.subject.forks(cell.processes);
    Optional<Counters> before = cell.subject.site().counters();
    session = new Session(cell.subject, workload, forks, link, keyPrefix, timing.patience());
    warmup.add(iterate(PROBE, workload.hold().isZero() ? PROBE_HOLD : workload.hold(), false));
    evidence.count(cell.subject.site().since(before).map(Counters::connectionsOnly));
  }

  boolean needsWarmup() {
    return evidence.warmup.compareTo(timing.leastWarmup()) < 0;
  }

  boolean isSteady() {
    return Steadiness.isReached(samples);
  }

  /** Warms up for one iteration, and returns how long that took. */
  Duration warmUp() throws ForkException, InterruptedException {
    long start = System.nanoTime();
    Optional<Counters> before = cell.subject.site().counters();
    Duration time = cell.stretch(timing.warmupIteration());
    Slice slice = iterate(time, cell.workload.hold(), false);
    warmup.add(slice);
    cell.warmedBy(slice);
    samples.add(
        new Steadiness.Sample(
            slice.tally().finishedInTime() * 1e9 / time.toNanos(), slice.usage().compiling()));
    evidence.count(cell.subject.site().since(before).map(Counters::connectionsOnly));
    if (warmup.size() == 2) {
      requireGrants(warmup);
    }
    Duration spent = Duration.ofNanos(System.nanoTime() - start);
    evidence.warmup = evidence.warmup.plus(spent);
    return spent;
  }

  /** Measures one iteration. */
  void measure() throws ForkException, InterruptedException {
    Optional<Counters> before = cell.subject.site().counters();
    evidence.slices.add(iterate(cell.iteration(), cell.workload.hold(), true));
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
