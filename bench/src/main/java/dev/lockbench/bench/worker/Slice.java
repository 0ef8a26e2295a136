package dev.lockbench.bench.worker;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** What happened in one stretch of load. */
public record Slice(Tally tally, List<Long> grantsByThread, Usage usage) implements Serializable {
  /**
   * Where the processors' time went.
   *
   * @param generator the share of all processors that the forks used
   * @param machine the share of them that was busy with anything
   * @param compiling the JIT compilers' time over the slice's
   */
  public record Usage(double generator, double machine, double compiling) implements Serializable {
    /** From this share of busy processors on, the load generator has had to wait for one. */
    public static final double SATURATED = 0.9;
  }

  /** Joins the views that a cell's forks have of one slice. */
  public static Slice merge(List<Slice> forks) {
    Tally tally = new Tally();
    List<Long> grants = new ArrayList<>();
    Usage usage = new Usage(0, 0, 0);
    for (Slice fork : forks) {
      tally.add(fork.tally);
      grants.addAll(fork.grantsByThread);
      usage =
          new Usage(
              usage.generator + fork.usage.generator,
              Math.max(usage.machine, fork.usage.machine),
              usage.compiling + fork.usage.compiling);
    }
    return new Slice(tally, grants, usage);
  }
}
