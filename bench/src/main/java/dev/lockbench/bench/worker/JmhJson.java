package dev.lockbench.bench.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;

/** Has JMH write its JSON for the iterations that the fork measured in this cell. */
public record JmhJson() implements Request<byte[]> {
  @Override
  public byte[] execute(Worker worker) {
    List<RunResult> runs = worker.crew().measured;
    List<BenchmarkResult> iterations =
        runs.stream().flatMap(run -> run.getBenchmarkResults().stream()).toList();
    ByteArrayOutputStream json = new ByteArrayOutputStream();
    try (PrintStream out = new PrintStream(json, false, UTF_8)) {
      ResultFormatFactory.getInstance(ResultFormatType.JSON, out)
          .writeOut(List.of(new RunResult(runs.get(0).getParams(), iterations)));
    }
    return json.toByteArray();
  }
}
