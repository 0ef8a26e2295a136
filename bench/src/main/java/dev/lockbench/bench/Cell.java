package dev.lockbench.bench;

import dev.lockbench.bench.plan.Timing;
import dev.lockbench.bench.stats.Intervals;
import dev.lockbench.bench.stats.Latencies;
import dev.lockbench.bench.stats.Shares;
import dev.lockbench.bench.stats.Steadiness;
import dev.lockbench.bench.worker.Slice;
import dev.lockbench.bench.worker.Tally;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.BenchResult.Flag;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.bench.Calls;
import dev.lockbench.runformat.bench.Costs;
import dev.lockbench.runformat.bench.Measurement;
import dev.lockbench.runformat.bench.Throughput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A subject under a workload, and what its finished visits add up to. */
final class Cell {
  final Subject subject;
  final Workload workload;
  final int processes;
  private final Duration iteration;
  private final Pace pace;
  private final List<Evidence> visits = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private Outcome outcome = Outcome.MEASURED;
  private String reason = "";

  Cell(Subject subject, Workload workload, int processes, Duration iteration) {
    this.subject = subject;
    this.workload = workload;
    this.processes = processes;
    this.iteration = iteration;
    this.pace = new Pace(workload);
    notes.addAll(subject.notes(workload));
    if (subject.runsAsProcess() && workload.threads() > 1) {
      outcome = Outcome.NOT_APPLICABLE;
      reason =
          "a program serves one thread, and this workload has " + workload.threads() + " a client";
    }
  }

  boolean isWorthVisiting() {
    return outcome == Outcome.MEASURED;
  }

  int visits() {
    return visits.size();
  }

  void add(Evidence visit) {
    visits.add(visit);
  }

  void note(String remark) {
    notes.add(subject.site().withoutPassword(remark));
  }

  boolean isVoid() {
    return visits.stream().anyMatch(visit -> visit.overlaps > 0);
  }

  void fail(String why) {
    outcome = Outcome.FAILED;
    reason = subject.site().withoutPassword(why);
  }

  /** Only the first warm-up sets the pace, so that all measured iterations are equally long. */
  void warmedBy(Slice slice) {
    if (visits.isEmpty()) {
      pace.observe(slice.tally());
    }
  }

  Duration stretch(Duration time) {
    return Timing.stretch(time, pace.operation());
  }

  Duration iteration() {
    return stretch(iteration);
  }

  double rate(Slice slice) {
    return slice.tally().finishedInTime() * 1e9 / iteration().toNanos();
  }

  /** The subject's password must not reach a file by way of an exception's message. */
  Calls calls(Tally tally, long overlaps) {
    Calls calls = tally.calls();
    return new Calls(
        calls.granted(),
        calls.timeouts(),
        calls.errors(),
        subject.site().withoutPassword(calls.firstError()),
        calls.overruns(),
        overlaps);
  }

  /** The result so far, given the ceiling's throughput if that is known. */
  BenchResult result(Optional<Double> ceiling) {
    if (outcome != Outcome.MEASURED) {
      return result(outcome, reason, List.of(), null);
    }
    Measurement figures = measurement(ceiling);
    long overlaps = figures.calls().overlaps();
    return overlaps > 0
        ? result(
            Outcome.VOID,
            overlaps + " times, two holders were inside their leases at once",
            flags(figures),
            figures)
        : result(Outcome.MEASURED, "", flags(figures), figures);
  }

  private BenchResult result(
      Outcome outcome, String reason, List<Flag> flags, @Nullable Measurement figures) {
    return new BenchResult(
        subject.name(),
        workload.name(),
        subject.site().topology().label(),
        subject.isCeiling(),
        outcome,
        reason,
        figures == null ? 0 : figures.throughput().mean(),
        figures == null ? 0 : figures.acquire().p99Micros(),
        flags,
        workload.settings(processes),
        List.copyOf(notes),
        figures);
  }

  private Measurement measurement(Optional<Double> ceiling) {
    Tally total = new Tally();
    slices().forEach(slice -> total.add(slice.tally()));
    List<List<Double>> rates =
        visits.stream().map(visit -> visit.slices.stream().map(this::rate).toList()).toList();
    Throughput throughput = Intervals.of(rates, workload.lanes() * 1e9 / iteration().toNanos());
    List<Long> grants =
        IntStream.range(0, workload.allThreads())
            .mapToObj(
                thread ->
                    slices().stream().mapToLong(slice -> slice.grantsByThread().get(thread)).sum())
            .toList();
    Calls calls = calls(total, visits.stream().mapToLong(visit -> visit.overlaps).sum());
    return new Measurement(
        throughput,
        Latencies.of(total.acquire),
        Latencies.of(total.release),
        Latencies.of(total.handOff),
        Shares.of(grants),
        calls,
        costs(calls.granted()),
        ceiling.filter(rate -> rate > 0).map(rate -> throughput.mean() / rate).orElse(null),
        mean(Slice.Usage::generator),
        visits.stream().mapToDouble(visit -> visit.warmup.toMillis() / 1000.0).sum(),
        slices().size() * (iteration().toMillis() / 1000.0),
        visits.stream().flatMap(visit -> visit.files.stream()).toList());
  }

  private @Nullable Costs costs(long granted) {
    Counters sum = Counters.ZERO;
    for (Evidence visit : visits) {
      if (visit.counters.isEmpty()) {
        return null;
      }
      sum = sum.plus(visit.counters.get());
    }
    List<Site.Leftover> left = visits.get(visits.size() - 1).leftovers;
    return new Costs(
        Math.max(0, sum.commands()) / granted,
        Math.max(0, sum.bytes()) / granted,
        Math.max(0, sum.cpuSeconds()) * 1e6 / granted,
        Math.max(0, Math.round(sum.connections() / visits.size())),
        left.size(),
        left.stream().filter(key -> !key.expires()).count());
  }

  private List<Flag> flags(Measurement figures) {
    List<Flag> flags = new ArrayList<>();
    if (!visits.stream()
        .allMatch(visit -> Steadiness.held(visit.slices.stream().map(this::sample).toList()))) {
      flags.add(Flag.UNSTEADY);
    }
    if (mean(Slice.Usage::machine) >= Slice.Usage.SATURATED) {
      flags.add(Flag.SATURATED);
    }
    if (figures.calls().errors() > 0) {
      flags.add(Flag.ERRORS);
    }
    if (figures.calls().timeouts() > 0) {
      flags.add(Flag.TIMEOUTS);
    }
    return flags;
  }

  private Steadiness.Sample sample(Slice slice) {
    return new Steadiness.Sample(rate(slice), slice.usage().compiling());
  }

  private double mean(ToDoubleFunction<Slice.Usage> figure) {
    return slices().stream().map(Slice::usage).mapToDouble(figure).average().orElse(0);
  }

  private List<Slice> slices() {
    return visits.stream().flatMap(visit -> visit.slices.stream()).toList();
  }
}
