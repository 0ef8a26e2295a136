package dev.lockbench.bench;

import dev.lockbench.bench.worker.Tally;
import dev.lockbench.bench.workload.Workload;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How long an operation takes at best, which on a distant server is more than the workload tells.
 * The fastest calls are used, since a busy machine or a cold JVM hardly affects them.
 */
final class Pace {
  private static final long LONGEST_CALLS = Duration.ofMillis(500).toNanos();

  private final Workload workload;
  private long calls = Long.MAX_VALUE;

  Pace(Workload workload) {
    this.workload = workload;
  }

  void observe(Tally tally) {
    if (tally.release.getTotalCount() > 0) {
      calls = Math.min(calls, tally.acquire.getMinValue() + tally.release.getMinValue());
    }
  }

  Duration operation() {
    long seen = calls == Long.MAX_VALUE ? 0 : Math.min(calls, LONGEST_CALLS);
    return Collections.max(List.of(workload.leastOperation(), workload.hold().plusNanos(seen)));
  }
}
