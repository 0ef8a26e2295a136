package dev.lockbench.bench.worker;

import dev.lockbench.bench.workload.Workload;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import org.apache.commons.math3.distribution.ZipfDistribution;
import org.apache.commons.math3.random.Well512a;

/** The keys that a thread asks for. Seeded by the thread, so every strategy gets the same ones. */
final class KeyChoice {
  private KeyChoice() {}

  static IntSupplier of(Workload workload, int thread) {
    if (workload.keys() == Workload.KEY_PER_THREAD) {
      return () -> thread;
    }
    SplittableRandom random = new SplittableRandom(thread);
    if (workload.skew() == 0) {
      return () -> random.nextInt(workload.keys());
    }
    ZipfDistribution ranks =
        new ZipfDistribution(new Well512a(random.nextLong()), workload.keys(), workload.skew());
    return () -> ranks.sample() - 1;
  }
}
