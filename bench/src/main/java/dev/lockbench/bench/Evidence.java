package dev.lockbench.bench;

import dev.lockbench.bench.worker.Slice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one visit to a cell gathers. */
final class Evidence {
  /** The measured iterations. */
  final List<Slice> slices = new ArrayList<>();

  final List<String> files = new ArrayList<>();
  List<Site.Leftover> leftovers = List.of();
  Duration warmup = Duration.ZERO;

  /** Those seen while warming up count too. */
  long overlaps;

  /** Absent once a reading is missing. */
  Optional<Counters> counters = Optional.of(Counters.ZERO);

  void count(Optional<Counters> more) {
    counters = counters.flatMap(sum -> more.map(sum::plus));
  }
}
