package dev.lockbench.bench.workload;

import dev.lockbench.runformat.bench.WorkloadSettings;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;

/**
 * Who asks for which locks, and for how long.
 *
 * @param threads of each client
 * @param keys how many locks; {@link #KEY_PER_THREAD} gives each thread its own
 * @param skew the Zipf exponent by which keys are chosen; 0 is uniform
 * @param roundTrip added between client and server by a proxy
 */
public record Workload(
    String name,
    int clients,
    int threads,
    int keys,
    double skew,
    Duration hold,
    Duration lease,
    Duration maxWait,
    Duration roundTrip)
    implements Serializable {
  public static final int KEY_PER_THREAD = 0;
  public static final int MAX_THREADS = 1024;
  public static final int MAX_KEYS = 100_000;

  public Workload {
    require(
        name.matches("[^,\\p{Cc}]{1,40}"),
        "a name must be 1 to 40 characters on one line, without a comma");
    require(clients >= 1 && threads >= 1, "clients and threads must be at least 1");
    require(
        (long) clients * threads <= MAX_THREADS,
        "clients times threads must be at most " + MAX_THREADS);
    require(keys >= 0 && keys <= MAX_KEYS, "keys must be from 0 (one a thread) to " + MAX_KEYS);
    require(skew >= 0 && skew <= 10, "skew must be from 0 (uniform) to 10");
    require(skew == 0 || keys > 1, "skew needs keys to be 2 or more");
    require(lease.toMillis() >= 1, "lease must be at least 1ms");
  }

  /** A workload with an empty critical section, a 30 s lease and a 5 s wait. */
  public static Workload of(String name, int clients, int threads, int keys) {
    return new Workload(
        name,
        clients,
        threads,
        keys,
        0,
        Duration.ZERO,
        Duration.ofSeconds(30),
        Duration.ofSeconds(5),
        Duration.ZERO);
  }

  /** The built-in workloads, the best for warming up first. */
  public static List<Workload> builtIn() {
    return List.of(
        of("solo", 1, 1, 1),
        of("many-keys", 1, 16, KEY_PER_THREAD),
        of("hot-threads", 1, 16, 1),
        of("hot-clients", 8, 1, 1),
        of("hot-mixed", 4, 4, 1));
  }

  public int allThreads() {
    return clients * threads;
  }

  public int allKeys() {
    return keys == KEY_PER_THREAD ? allThreads() : keys;
  }

  /** How many holds there can be at once. */
  public int lanes() {
    return Math.min(allThreads(), allKeys());
  }

  /** The least time that an operation is known to take. */
  public Duration leastOperation() {
    return hold.plus(roundTrip.multipliedBy(2));
  }

  /** Whether a thread may find its key taken. */
  public boolean isContended() {
    return keys != KEY_PER_THREAD && allThreads() > 1;
  }

  /** The same work with nobody waiting: a client and a key for each hold there can be at once. */
  public Workload uncontended() {
    return new Workload(name, lanes(), 1, KEY_PER_THREAD, 0, hold, lease, maxWait, roundTrip);
  }

  public Workload withSkew(double skew) {
    return new Workload(name, clients, threads, keys, skew, hold, lease, maxWait, roundTrip);
  }

  public Workload withTimes(Duration hold, Duration lease, Duration maxWait, Duration roundTrip) {
    return new Workload(name, clients, threads, keys, skew, hold, lease, maxWait, roundTrip);
  }

  public WorkloadSettings settings(int processes) {
    return new WorkloadSettings(
        clients,
        threads,
        keys,
        skew,
        millis(hold),
        millis(lease),
        millis(maxWait),
        millis(roundTrip),
        processes);
  }

  private static double millis(Duration time) {
    return time.toNanos() / 1e6;
  }

  private static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalArgumentException(rule);
    }
  }
}
