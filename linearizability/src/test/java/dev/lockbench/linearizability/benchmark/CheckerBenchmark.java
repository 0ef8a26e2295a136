package dev.lockbench.linearizability.benchmark;

import dev.lockbench.linearizability.Checker;
import dev.lockbench.linearizability.Models;
import dev.lockbench.linearizability.format.HistoryReader;
import dev.lockbench.linearizability.format.Tuples;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.interop.ClojureRuntime;
import dev.lockbench.linearizability.interop.Knossos;
import dev.lockbench.linearizability.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time to check histories that have been read already. docs/checker.md says how to run it. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class CheckerBenchmark {
  private static final Duration LIMIT = Duration.ofSeconds(15);

  /** A file, or a folder whose EDN files are checked one after another. */
  @Param("")
  public String history;

  @Param("mutex")
  public String model;

  /** {@code lockbench}, {@code knossos} (on the class path), or an {@link OutsideChecker}. */
  @Param("lockbench")
  public String checker;

  private Callable<String> verdicts;
  private String expected;
  private OutsideChecker outside;

  @Setup
  public void read() throws IOException {
    List<Path> files;
    try (Stream<Path> found = Files.walk(Path.of(history))) {
      files = found.filter(file -> file.toString().endsWith(".edn")).sorted().toList();
    }
    if (history.isEmpty() || files.isEmpty()) {
      throw new IllegalArgumentException("give EDN histories with -p history=FILE,...");
    }
    List<History> histories =
        files.stream().map(file -> HistoryReader.read(file, Tuples.NO)).toList();
    Model<?> named = Models.byName().get(model);
    expected = verdicts(Checker.of(named), histories);
    if (checker.equals("lockbench") || checker.equals("knossos")) {
      Checker inside =
          checker.equals("knossos")
              ? new Knossos(new ClojureRuntime(List.of())).checker(named)
              : Checker.of(named);
      verdicts = () -> verdicts(inside, histories);
    } else {
      outside = new OutsideChecker(checker, model, files);
      verdicts = outside::verdicts;
    }
  }

  /** A checker that runs out of time, or disagrees, gets no score. */
  @Benchmark
  public void check() throws Exception {
    String found = verdicts.call();
    if (!expected.equals(found) || found.contains("unknown")) {
      throw new IllegalStateException(checker + " says " + found + "; lockbench says " + expected);
    }
  }

  @TearDown
  public void stop() {
    if (outside != null) {
      outside.close();
    }
  }

  private static String verdicts(Checker checker, List<History> histories) {
    return histories.stream()
        .map(history -> checker.check(history, LIMIT).verdict())
        .collect(Collectors.joining(" "));
  }
}
