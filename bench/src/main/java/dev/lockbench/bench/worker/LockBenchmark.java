package dev.lockbench.bench.worker;

import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Control;
import org.openjdk.jmh.infra.ThreadParams;

/** The one JMH benchmark, into which every strategy and workload plugs. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
public class LockBenchmark {
  /** Labels JMH's JSON. */
  @Param("")
  public String strategy = "";

  /** Labels JMH's JSON. */
  @Param("")
  public String workload = "";

  @SuppressWarnings("NullAway.Init") // JMH calls join first.
  private Iteration.Lane lane;

  @Setup(Level.Iteration)
  public void join(ThreadParams thread) {
    lane = Objects.requireNonNull(Iteration.CURRENT.get()).join(thread.getThreadIndex());
  }

  @Benchmark
  public void acquireAndRelease(Control control) {
    lane.step(control.startMeasurement);
  }
}
