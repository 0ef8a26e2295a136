package dev.lockbench.reports;

import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.BenchResult.Outcome;
import dev.lockbench.runformat.bench.Calls;
import dev.lockbench.runformat.bench.Costs;
import dev.lockbench.runformat.bench.Fairness;
import dev.lockbench.runformat.bench.Latency;
import dev.lockbench.runformat.bench.LeaseSweep;
import dev.lockbench.runformat.bench.LoadSweep;
import dev.lockbench.runformat.bench.Measurement;
import dev.lockbench.runformat.bench.Throughput;
import dev.lockbench.runformat.bench.WorkloadSettings;
import java.util.List;
import java.util.stream.Stream;

/** Benchmark results with an interval of 5% either way. */
public final class MadeUpFigures {
  private static final Calls CLEAN = new Calls(20_000, 0, 0, "", 0, 0);

  private MadeUpFigures() {}

  public static BenchResult measured(String name, String workload, double rate) {
    return cell(name, workload, false, Outcome.MEASURED, rate, 1e7 / rate, 8, CLEAN);
  }

  public static BenchResult ceiling(double rate) {
    return cell("ceiling", "hot-clients", true, Outcome.MEASURED, rate, 50, 8, CLEAN);
  }

  public static BenchResult ended(String name, String workload, Outcome outcome, double rate) {
    return cell(name, workload, false, outcome, rate, 500, 8, CLEAN);
  }

  public static BenchResult waiting(String name, double rate, double p99Micros) {
    return cell(name, "hot-clients", false, Outcome.MEASURED, rate, p99Micros, 8, CLEAN);
  }

  public static BenchResult withClients(String name, double rate, int clients) {
    return cell(name, "hot-clients", false, Outcome.MEASURED, rate, 1e7 / rate, clients, CLEAN);
  }

  public static BenchResult throwing(String name, double rate, String error) {
    return cell(
        name,
        "hot-clients",
        false,
        Outcome.MEASURED,
        rate,
        1e7 / rate,
        8,
        new Calls(20_000, 0, 3, error, 0, 0));
  }

  /** With an interval that reaches down to nothing. */
  public static BenchResult noisy(String name, double rate) {
    return withThroughput(name, new Throughput(rate, 0, 2 * rate, 0.99, List.of(), 1));
  }

  public static BenchResult forked(String name, double rate, int forks) {
    return withThroughput(
        name, new Throughput(rate, rate * 0.95, rate * 1.05, 0.99, List.of(), forks));
  }

  private static BenchResult withThroughput(String name, Throughput throughput) {
    double rate = throughput.mean();
    BenchResult cell = measured(name, "hot-clients", rate);
    Measurement measurement = measurement(throughput, cell.p99WaitMicros(), CLEAN);
    return new BenchResult(
        name,
        cell.workload(),
        cell.topology(),
        false,
        Outcome.MEASURED,
        "",
        rate,
        cell.p99WaitMicros(),
        List.of(),
        cell.settings(),
        List.of(),
        measurement);
  }

  static LoadSweep loadSweep(String name, double rate) {
    return new LoadSweep(
        name,
        "hot-clients",
        "single",
        10_000,
        rate / 2,
        Stream.of(0.1, 0.25, 0.5, 0.9)
            .map(
                share ->
                    new LoadSweep.Step(
                        rate * share,
                        rate * share,
                        latency(2_000 / Math.pow(1 - share, 2)),
                        CLEAN,
                        0,
                        share <= 0.5,
                        false))
            .toList());
  }

  static LeaseSweep leaseSweep(String name, String advice) {
    return new LeaseSweep(
        name,
        "single",
        10,
        100,
        0.01,
        200.0,
        advice,
        List.of(
            new LeaseSweep.Step(20, 400, 0.24, 22.0),
            new LeaseSweep.Step(60, 400, 0.04, 63.0),
            new LeaseSweep.Step(200, 400, 0, 204.0),
            new LeaseSweep.Step(600, 400, 0, null)));
  }

  private static BenchResult cell(
      String name,
      String workload,
      boolean ceiling,
      Outcome outcome,
      double rate,
      double p99,
      int clients,
      Calls calls) {
    Measurement measurement =
        measurement(
            new Throughput(
                rate, rate * 0.95, rate * 1.05, 0.99, List.of(rate * 0.99, rate, rate * 1.01), 1),
            p99,
            calls);
    boolean hasFigures = outcome == Outcome.MEASURED || outcome == Outcome.VOID;
    return new BenchResult(
        name,
        workload,
        "single",
        ceiling,
        outcome,
        outcome == Outcome.MEASURED ? "" : "It went wrong.",
        hasFigures ? rate : 0,
        hasFigures ? p99 : 0,
        calls.errors() > 0 ? List.of(BenchResult.Flag.ERRORS) : List.of(),
        new WorkloadSettings(
            workload.equals("solo") ? 1 : clients, 1, 1, 0, 0, 30_000, 10_000, 0, 1),
        List.of(),
        hasFigures ? measurement : null);
  }

  private static Measurement measurement(Throughput rate, double p99, Calls calls) {
    return new Measurement(
        rate,
        latency(p99),
        latency(120),
        latency(p99 / 3),
        new Fairness(0.93, 0.6, List.of(900L, 700L, 650L, 400L)),
        calls,
        new Costs(4, 310, 21.5, 8, 0, 0),
        rate.mean() / 20_000,
        0.6,
        2,
        3,
        List.of());
  }

  private static Latency latency(double p99) {
    return new Latency(
        20_000,
        p99 / 4,
        p99 / 5,
        p99 / 2,
        p99,
        p99 * 2,
        p99 * 3,
        p99 * 4,
        List.of(
            new Latency.Point(0, p99 / 20),
            new Latency.Point(50, p99 / 5),
            new Latency.Point(90, p99 / 2),
            new Latency.Point(99, p99),
            new Latency.Point(99.9, p99 * 2),
            new Latency.Point(99.99, p99 * 3),
            new Latency.Point(100, p99 * 4)));
  }
}
