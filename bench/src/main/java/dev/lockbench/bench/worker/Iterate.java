package dev.lockbench.bench.worker;

import java.time.Duration;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Has JMH run one iteration of {@link LockBenchmark}. The fork is ours rather than JMH's, so that
 * it can stay warm while other strategies take their turn.
 */
public record Iterate(String strategy, Duration time, Duration hold, boolean measured)
    implements Request<Slice> {
  @Override
  public Slice execute(Worker worker) throws Exception {
    worker.refuseRunawayThreads();
    Crew crew = worker.crew();
    Options options =
        new OptionsBuilder()
            .include(Pattern.quote(LockBenchmark.class.getName()))
            .param("strategy", strategy)
            .param("workload", crew.workload.name())
            .threads(crew.contenders.size())
            .forks(0)
            .jvmArgs(new String[0]) // JMH would copy the real ones into its JSON, secrets included.
            .warmupIterations(0)
            .measurementIterations(1)
            .measurementTime(TimeValue.microseconds(time.toNanos() / 1000))
            .timeout(TimeValue.days(1))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    Iteration.CURRENT.set(new Iteration(crew, time, measured));
    try {
      return crew.observe(
          hold,
          () -> {
            RunResult result = new Runner(options).runSingle();
            return measured && crew.measured.add(result);
          });
    } finally {
      Iteration.CURRENT.remove();
    }
  }
}
