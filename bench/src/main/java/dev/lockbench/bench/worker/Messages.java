package dev.lockbench.bench.worker;

import dev.lockbench.loader.StrategyException;
import java.util.concurrent.ExecutionException;
import org.openjdk.jmh.runner.BenchmarkException;
import org.openjdk.jmh.runner.RunnerException;

/** Turns what a strategy threw into one line. */
final class Messages {
  private Messages() {}

  static String of(Throwable thrown) {
    Throwable cause = thrown.getCause();
    if (thrown instanceof BenchmarkException && thrown.getSuppressed().length > 0) {
      return of(thrown.getSuppressed()[0]);
    }
    if (cause != null
        && (thrown instanceof RunnerException || thrown instanceof ExecutionException)) {
      return of(cause);
    }
    String text =
        thrown instanceof StrategyException
            ? String.valueOf(thrown.getMessage())
            : thrown.toString();
    return text.lines().findFirst().orElse("");
  }
}
