package dev.lockbench.bench;

import dev.lockbench.api.Traits;
import dev.lockbench.bench.worker.Greet;
import dev.lockbench.bench.worker.Load;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.loader.LoadedStrategy;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** A strategy, or the ceiling, on its servers, with the forks that stay warm from cell to cell. */
final class Subject {
  private static final String CEILING = "ceiling";

  /** Covers starting a JVM, compiling a strategy, and a library's first connection. */
  static final Duration START_LIMIT = Duration.ofMinutes(1);

  private final Optional<LoadedStrategy> strategy;
  private final Site site;
  private final List<Fork> forks = new CopyOnWriteArrayList<>();
  private int ready;

  /** Without a strategy, it is the ceiling. */
  Subject(Optional<LoadedStrategy> strategy, Site site) {
    this.strategy = strategy;
    this.site = site;
  }

  String name() {
    return strategy.map(LoadedStrategy::name).orElse(CEILING);
  }

  boolean isCeiling() {
    return strategy.isEmpty();
  }

  boolean runsAsProcess() {
    return strategy.filter(LoadedStrategy::runsAsProcess).isPresent();
  }

  Traits traits() {
    return strategy.map(LoadedStrategy::traits).orElse(Traits.defaults());
  }

  Site site() {
    return site;
  }

  /** The workload as this subject can run it. */
  Workload fit(Workload workload) {
    return isCeiling()
        ? workload.uncontended()
        : workload.withTimes(
            workload.hold(),
            traits().leaseFor(workload.lease()),
            workload.maxWait(),
            workload.roundTrip());
  }

  List<String> notes(Workload workload) {
    List<String> notes = new ArrayList<>(traits().notes());
    if (isCeiling()) {
      notes.add(
          "No lock: two PINGs over Jedis, on a connection for each hold there can be at once.");
    }
    if (!traits().waits() && workload.isContended()) {
      notes.add("It cannot wait, so lockbench asked again every millisecond.");
    }
    if (!traits().minHold().isZero()) {
      notes.add(
          "It keeps a key for "
              + traits().minHold().toMillis()
              + " ms on purpose, which limits its throughput.");
    }
    if (runsAsProcess()) {
      notes.add("Each call includes a round trip through the program's pipes.");
    }
    return notes;
  }

  /** Starts JVMs until there are this many, without waiting for them. Returns how many are new. */
  int launch(int count) {
    int before = forks.size();
    while (forks.size() < count) {
      Fork fork = new Fork();
      forks.add(fork);
      fork.send(new Greet(userProperties()));
      strategy.ifPresent(loaded -> fork.send(Load.of(loaded.spec())));
    }
    return forks.size() - before;
  }

  /** This many forks, each with the strategy loaded. */
  List<Fork> forks(int count) throws ForkException, InterruptedException {
    launch(count);
    for (; ready < forks.size(); ready++) {
      forks.get(ready).answer(Long.class, START_LIMIT);
      if (!isCeiling()) {
        forks.get(ready).answer(Boolean.class, START_LIMIT);
      }
    }
    List<Fork> chosen = List.copyOf(forks.subList(0, count));
    for (Fork fork : count > 1 ? chosen : List.<Fork>of()) {
      requireOurClock(fork);
    }
    return chosen;
  }

  /** Tells the forks to end. */
  void dismiss() {
    forks.forEach(Fork::dismiss);
  }

  /** Returns once the forks are gone. Another cell will get new ones. */
  void stop() throws InterruptedException {
    dismiss();
    for (Fork fork : forks) {
      fork.kill();
    }
    forks.clear();
    ready = 0;
  }

  /** Java does not promise that two JVMs read the same clock, though on Linux and macOS they do. */
  private static void requireOurClock(Fork fork) throws ForkException, InterruptedException {
    long before = System.nanoTime();
    fork.send(new Greet(Map.of()));
    long theirs = fork.answer(Long.class, START_LIMIT);
    if (theirs - before < 0 || System.nanoTime() - theirs < 0) {
      throw new IllegalArgumentException(
          "JVMs share no clock on this system; leave out --processes");
    }
  }

  private static Map<String, String> userProperties() {
    Map<String, String> properties = new HashMap<>();
    for (String argument : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      if (argument.startsWith("-D")) {
        String name = argument.substring(2).split("=", 2)[0];
        properties.put(name, System.getProperty(name, ""));
      }
    }
    return properties;
  }
}
