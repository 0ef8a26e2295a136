package dev.lockbench.bench;

import static java.time.Duration.ofMillis;

import dev.lockbench.api.LockStrategy;
import dev.lockbench.bench.plan.Plan;
import dev.lockbench.bench.plan.Timing;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A benchmark of a moment on a real server, as read back from its folder. */
record ShortRun(RunFolder folder, BenchFile file) {
  static Timing timing(int forks, Duration patience) {
    return new Timing(
        Duration.ZERO, Duration.ZERO, Duration.ZERO, ofMillis(50), 2, forks, patience);
  }

  static Plan plan(int processes, List<Workload> workloads) {
    return new Plan(
        workloads,
        Optional.empty(),
        processes,
        timing(1, Duration.ofMinutes(1)),
        Optional.empty(),
        Optional.empty());
  }

  static ShortRun of(Path path, Plan plan, List<Class<? extends LockStrategy>> locks)
      throws InterruptedException {
    try (Testbed testbed = Testbeds.local()) {
      return on(testbed, path, plan, locks);
    }
  }

  static ShortRun on(
      Testbed testbed, Path path, Plan plan, List<Class<? extends LockStrategy>> locks)
      throws InterruptedException {
    List<LoadedStrategy> strategies =
        locks.stream().map(lock -> Strategies.load(lock, Map.of())).toList();
    RunFolder folder = RunFolder.create(path);
    try {
      Benchmark.run(strategies, plan, testbed, folder, (doing, left) -> {});
    } finally {
      strategies.forEach(LoadedStrategy::close);
    }
    return new ShortRun(folder, folder.benchmarks().orElseThrow());
  }

  BenchResult cell(Class<?> lock, String workload) {
    return file.results().stream()
        .filter(
            cell ->
                cell.strategy().endsWith(lock.getSimpleName()) && cell.workload().equals(workload))
        .findFirst()
        .orElseThrow();
  }
}
