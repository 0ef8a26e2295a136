package dev.lockbench.cli;

import java.io.PrintWriter;
import java.time.Duration;
import picocli.CommandLine.Help.Ansi;

/**
 * Says what is being done and how long remains: on one line that is redrawn in a terminal, and as a
 * line every few seconds in a log.
 */
final class Progress implements AutoCloseable {
  private static final Duration LOG_INTERVAL = Duration.ofSeconds(10);
  private static final Duration REDRAW_INTERVAL = Duration.ofMillis(200);
  private static final String CLEAR_LINE = "\r\u001b[K";

  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean terminal = Ansi.AUTO.enabled();
  private Duration afterwards = Duration.ZERO;
  private long nextUpdate = System.nanoTime();

  Progress(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  /** Sets how long the phases after the current one are expected to take. */
  synchronized void expectAfterwards(Duration later) {
    afterwards = later;
  }

  /** Reports what the current phase is doing, and how long it has left. */
  synchronized void update(String doing, Duration left) {
    long now = System.nanoTime();
    if (now - nextUpdate < 0) {
      return;
    }
    nextUpdate = now + (terminal ? REDRAW_INTERVAL : LOG_INTERVAL).toNanos();
    Duration total = left.plus(afterwards);
    String line =
        "%s, about %d:%02d left".formatted(doing, total.toMinutes(), total.toSecondsPart());
    err.print(terminal ? CLEAR_LINE + line : line + System.lineSeparator());
    err.flush();
  }

  /** Prints a result without mixing it with the progress line. */
  synchronized void println(String text) {
    close();
    out.println(text);
    out.flush();
  }

  @Override
  public synchronized void close() {
    if (terminal) {
      err.print(CLEAR_LINE);
      err.flush();
    }
  }
}
