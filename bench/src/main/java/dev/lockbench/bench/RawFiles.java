package dev.lockbench.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.bench.worker.Slice;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.WholeFile;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogWriter;

/** Keeps what JMH and HdrHistogram write, for those who have tools of their own. */
final class RawFiles {
  private RawFiles() {}

  /** Returns the paths in the run folder. */
  static List<String> write(RunFolder folder, Cell cell, List<byte[]> jmhJson, List<Slice> slices) {
    String stem =
        "bench/%s.%s/%s.fork%d"
            .formatted(
                RunFolder.fileName(cell.subject.name()),
                cell.subject.site().topology().label(),
                RunFolder.fileName(cell.workload.name()),
                cell.visits() + 1);
    List<String> paths = new ArrayList<>();
    for (byte[] json : jmhJson) {
      String process = jmhJson.size() == 1 ? "" : ".process" + (paths.size() + 1);
      paths.add(save(folder, stem + process + ".jmh.json", json));
    }
    paths.add(save(folder, stem + ".hlog", log(slices, cell.iteration().toMillis() / 1000.0)));
    return paths;
  }

  /** An interval for each iteration, laid end to end, in nanoseconds. */
  private static byte[] log(List<Slice> slices, double seconds) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    HistogramLogWriter log = new HistogramLogWriter(new PrintStream(bytes, true, UTF_8));
    log.outputLogFormatVersion();
    log.outputLegend();
    double start = 0;
    for (Slice slice : slices) {
      log.outputIntervalHistogram(start, start + seconds, tagged(slice.tally().acquire, "acquire"));
      log.outputIntervalHistogram(start, start + seconds, tagged(slice.tally().release, "release"));
      log.outputIntervalHistogram(
          start, start + seconds, tagged(slice.tally().handOff, "hand-off"));
      start += seconds;
    }
    return bytes.toByteArray();
  }

  private static Histogram tagged(Histogram histogram, String tag) {
    histogram.setTag(tag);
    return histogram;
  }

  private static String save(RunFolder folder, String path, byte[] content) {
    WholeFile.write(folder.resolve(path), out -> out.write(content));
    return path;
  }
}
