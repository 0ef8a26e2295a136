package dev.lockbench.verify.trial;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Topology;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.StrategyException;
import dev.lockbench.loader.ThreadLeak;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.TestbedException;
import dev.lockbench.testbed.proxy.Link;
import dev.lockbench.testbed.proxy.Proxy;
import dev.lockbench.verify.record.Trace;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Where the trials of one strategy on one topology run, many at once. */
public final class Stage implements AutoCloseable {
  /** Asks a library adapter for small pools, since a hundred clients run at once. */
  private static final Map<String, String> PARAMS = Map.of("lockbench.light", "true");

  private static final int MOST_SCRIPTS = 100;

  /** Once no more threads can start, calls fail for a reason that is not the fault under test. */
  private static final int MOST_LEAKED_THREADS = 5000;

  private final LoadedStrategy strategy;
  private final Topology topology;
  private final Testbed testbed;
  private final Deployments deployments;
  private final TrialKeys keys = new TrialKeys();
  private final Proxy proxy = new Proxy();
  private final StallMeter stalls = new StallMeter(proxy);
  private final ExecutorService threads =
      Executors.newCachedThreadPool(new DefaultThreadFactory("trial", true));
  private final Bystanders bystanders = new Bystanders();
  private final Queue<CompletableFuture<Void>> closing = new ConcurrentLinkedQueue<>();
  private final Set<String> scripts = ConcurrentHashMap.newKeySet();
  private final int cores = Runtime.getRuntime().availableProcessors();

  /** Trials mostly sleep, but connecting takes the processor, so few do that at a time. */
  private final Semaphore preparing = new Semaphore(cores + 1, true);

  public Stage(LoadedStrategy strategy, Topology topology, Testbed testbed) {
    this.strategy = strategy;
    this.topology = topology;
    this.testbed = testbed;
    try {
      this.deployments =
          new Deployments(testbed, Layout.valueOf(topology.name()), strategy.traits().nodes());
    } catch (RuntimeException e) {
      stopThreads();
      throw e;
    }
  }

  /** Runs a trial on the calling thread. An urgent one has new clients only, and does not queue. */
  public Trace run(Schedule schedule, boolean urgent) throws InterruptedException {
    Deployment shared = deployments.shared();
    Playability.check(schedule, shared.layout(), shared.nodes().size(), testbed.ownsServers());
    refuseRunawayThreads();
    Deployments.Loan loan = deployments.borrow(schedule);
    boolean finished = false;
    try {
      Trace trace = run(schedule, loan.deployment(), urgent);
      finished = true;
      return trace;
    } finally {
      deployments.giveBack(loan, schedule, finished);
    }
  }

  public LoadedStrategy strategy() {
    return strategy;
  }

  public Topology topology() {
    return topology;
  }

  public Testbed testbed() {
    return testbed;
  }

  public int masters() {
    return deployments.shared().masters().size();
  }

  public ExecutorService threads() {
    return threads;
  }

  /** How many trials have been started. */
  public int trials() {
    return keys.issued();
  }

  @Override
  public void close() {
    bystanders.closeAll();
    // A client whose close hangs is left behind on its daemon thread.
    CompletableFuture.allOf(closing.toArray(CompletableFuture<?>[]::new))
        .exceptionally(failed -> null)
        .completeOnTimeout(null, 300, TimeUnit.MILLISECONDS)
        .join();
    stopThreads();
    try (deployments) {
      if (!testbed.ownsServers()) {
        deployments.shared().removeKeys(keys.runId);
      }
    }
  }

  /** A script is sent once and then called by its hash, perhaps in other trials. */
  void noteScript(String text) {
    if (scripts.size() < MOST_SCRIPTS) {
      scripts.add(text);
    }
  }

  List<String> scripts() {
    return List.copyOf(scripts);
  }

  Proxy proxy() {
    return proxy;
  }

  Bystanders bystanders() {
    return bystanders;
  }

  StallMeter stalls() {
    return stalls;
  }

  void awaitAtExit(CompletableFuture<Void> closed) {
    closing.removeIf(CompletableFuture::isDone);
    closing.add(closed);
  }

  Endpoints endpoints(Deployment deployment, Link link, Duration lease) {
    return new Endpoints(
        topology,
        link.entryPoints(),
        deployment.username(),
        deployment.password(),
        deployment.masterName(),
        lease,
        PARAMS);
  }

  private Trace run(Schedule schedule, Deployment deployment, boolean urgent)
      throws InterruptedException {
    try (Trial trial =
        new Trial(
            new Scene(this, schedule, deployment, keys.next()),
            !urgent && deployment.equals(deployments.shared()))) {
      if (!urgent) {
        preparing.acquire();
      }
      try {
        trial.prepare();
      } finally {
        preparing.release(urgent ? 0 : 1);
      }
      Trace trace = trial.play();
      Optional<String> loss = deployment.unexpectedLoss();
      if (loss.isPresent()) {
        throw new TestbedException(loss.get() + "; no verdict can rest on that, so run again");
      }
      return trace;
    }
  }

  private void refuseRunawayThreads() {
    if (Thread.activeCount() > MOST_LEAKED_THREADS) {
      Optional<ThreadLeak> leak =
          strategy.threadLeak().filter(left -> left.threads() > MOST_LEAKED_THREADS);
      if (leak.isPresent()) {
        throw new StrategyException(
            strategy.name() + " cannot be verified. " + leak.get().describe());
      }
    }
  }

  private void stopThreads() {
    threads.shutdownNow();
    stalls.close();
    proxy.close();
  }
}
