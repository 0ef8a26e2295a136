package dev.lockbench.verify.record;

import java.time.Duration;
import java.util.List;

/** A stretch of time in which the harness stood still. */
public record Stall(long start, long end) {
  /** A stall that no machine with a core to spare has. */
  public static final Duration BUSY = Duration.ofMillis(250);

  public static Duration longest(List<Stall> stalls) {
    return Duration.ofNanos(stalls.stream().mapToLong(Stall::nanos).max().orElse(0));
  }

  public long nanos() {
    return end - start;
  }

  /** How much of it lies between these two times. */
  public long within(long from, long to) {
    return Math.max(0, Math.min(end, to) - Math.max(start, from));
  }
}
