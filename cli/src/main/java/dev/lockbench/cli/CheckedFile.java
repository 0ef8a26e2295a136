package dev.lockbench.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.lockbench.linearizability.Checker;
import dev.lockbench.linearizability.Result;
import dev.lockbench.linearizability.engine.Counterexample;
import dev.lockbench.linearizability.engine.CounterexampleText;
import dev.lockbench.linearizability.engine.Undecided;
import dev.lockbench.linearizability.format.HistoryReader;
import dev.lockbench.linearizability.format.Tuples;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.HistoryException;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A history file with its verdict.
 *
 * @param history empty if it did not fit in memory
 * @param seconds spent checking, without reading
 */
record CheckedFile(String file, History history, Result result, double seconds) {
  private static final int FORMAT = 1;
  private static final Duration GRACE = Duration.ofSeconds(2);

  /** The file {@code -} is standard input. */
  static CheckedFile of(String file, Tuples tuples, Checker checker, Duration limit)
      throws InterruptedException {
    History history;
    try {
      history =
          file.equals("-")
              ? HistoryReader.read("standard input", System.in, tuples)
              : HistoryReader.read(Path.of(file), tuples);
    } catch (Undecided | OutOfMemoryError e) {
      return new CheckedFile(
          file, new History(file), new Result.Unknown(Undecided.outOfMemory().reason()), 0);
    }
    if (history.size() == 0) {
      throw new HistoryException(
          history.source(), "no client invokes anything, so there is nothing to check");
    }
    long start = System.nanoTime();
    Result result = checkOnTime(checker, history, limit);
    return new CheckedFile(file, history, result, (System.nanoTime() - start) / 1e9);
  }

  /** Knossos, or a user's model, may never look at the clock. */
  private static Result checkOnTime(Checker checker, History history, Duration limit)
      throws InterruptedException {
    FutureTask<Result> task = new FutureTask<>(() -> checker.check(history, limit));
    Thread thread = new Thread(task, "check");
    thread.setDaemon(true);
    thread.start();
    try {
      return task.get(limit.plus(GRACE).toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      return new Result.Unknown(Undecided.outOfTime().reason());
    } catch (ExecutionException e) {
      throw e.getCause() instanceof HistoryException refusal
          ? refusal
          : new IllegalStateException(history.source() + ": the check failed: " + e.getCause(), e);
    }
  }

  List<String> lines() {
    String keys =
        history.keyCount() > 1
            ? String.format(Locale.ROOT, " on %,d keys", history.keyCount())
            : "";
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "%s: %s (%,d operations%s, %.3f s)",
            history.source(),
            result.verdict(),
            history.size(),
            keys,
            seconds));
    if (result instanceof Result.Invalid invalid) {
      new CounterexampleText(invalid.counterexample())
          .lines()
          .forEach(line -> lines.add("  " + line));
    } else if (result instanceof Result.Unknown) {
      lines.add("  " + sentence());
    }
    return lines;
  }

  String sentence() {
    if (result instanceof Result.Invalid invalid) {
      return new CounterexampleText(invalid.counterexample()).sentence();
    }
    return result instanceof Result.Unknown unknown
        ? "No verdict: " + unknown.reason() + "."
        : "The calls can be put in an order that the model allows.";
  }

  /** Streamed, because a data binder would take longer to load than a small file takes to check. */
  String json() throws IOException {
    StringWriter line = new StringWriter();
    JsonFactory factory = JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    try (JsonGenerator json = factory.createGenerator(line)) {
      json.writeStartObject();
      json.writeNumberField("format", FORMAT);
      json.writeStringField("file", file);
      json.writeStringField("verdict", result.verdict());
      json.writeNumberField("operations", history.size());
      json.writeNumberField("keys", history.keyCount());
      json.writeNumberField("checkSeconds", seconds);
      if (!(result instanceof Result.Valid)) {
        json.writeStringField("reason", sentence());
      }
      if (result instanceof Result.Invalid invalid) {
        Counterexample example = invalid.counterexample();
        json.writeNumberField("line", example.refused().invoked().line());
        json.writeStringField(
            "counterexample", String.join("\n", new CounterexampleText(example).lines()));
      }
      json.writeEndObject();
    }
    return line.toString();
  }
}
