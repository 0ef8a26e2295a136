package dev.lockbench.cli;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.lockbench.bench.plan.Timing;
import dev.lockbench.bench.workload.Workload;
import java.time.Duration;
import java.util.List;

/** What each profile means for the benchmarks. */
final class BenchProfiles {
  private static final Duration PATIENCE = ofSeconds(15);

  private BenchProfiles() {}

  static List<Workload> workloads(Profile profile) {
    return Workload.builtIn().stream()
        .filter(
            workload ->
                profile != Profile.SMOKE
                    || List.of("solo", "hot-clients").contains(workload.name()))
        .toList();
  }

  static Timing timing(Profile profile) {
    return switch (profile) {
      case SMOKE ->
          new Timing(ofMillis(150), ofMillis(400), ofMillis(1200), ofMillis(110), 6, 1, PATIENCE);
      case QUICK ->
          new Timing(ofMillis(150), ofMillis(550), ofMillis(3000), ofMillis(100), 7, 1, PATIENCE);
      case FULL ->
          new Timing(ofSeconds(2), ofSeconds(4), ofSeconds(15), ofSeconds(1), 4, 3, PATIENCE);
    };
  }

  static Duration loadStep(Profile profile) {
    return profile == Profile.FULL ? ofSeconds(3) : ofMillis(250);
  }

  static int loadRefinements(Profile profile) {
    return profile == Profile.FULL ? 4 : 1;
  }
}
