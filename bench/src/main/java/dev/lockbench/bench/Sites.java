package dev.lockbench.bench;

import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.proxy.Proxy;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** The servers of a benchmark, started when first needed, and the names of its keys on them. */
final class Sites implements AutoCloseable {
  private record Shape(Topology topology, int masters) {}

  private final Testbed testbed;
  private final String runId = "lockbench-" + UUID.randomUUID().toString().substring(24);
  private final AtomicInteger prefixes = new AtomicInteger();
  private final Proxy proxy = new Proxy();
  private final Map<Shape, Site> sites = new ConcurrentHashMap<>();
  private final List<Deployment> deployments = new CopyOnWriteArrayList<>();

  Sites(Testbed testbed) {
    this.testbed = testbed;
  }

  Site of(Topology topology, Traits traits) {
    return sites.computeIfAbsent(
        new Shape(topology, topology == Topology.QUORUM ? traits.nodes() : 1), this::deploy);
  }

  private Site deploy(Shape shape) {
    Deployment deployment =
        testbed.deploy(Layout.valueOf(shape.topology().name()), shape.masters());
    deployments.add(deployment);
    return new Site(shape.topology(), deployment, proxy);
  }

  Collection<Site> all() {
    return sites.values();
  }

  /** What every key of this benchmark has in its name. */
  String runId() {
    return runId;
  }

  /** The start of key names that nothing else in this run uses. */
  String newKeyPrefix() {
    return "%s:%04d:".formatted(runId, prefixes.incrementAndGet());
  }

  void removeKeys() {
    all().forEach(site -> site.removeKeys(runId));
  }

  @Override
  public void close() {
    try (proxy) {
      if (testbed.ownsServers()) {
        deployments.forEach(Deployment::close);
      } else {
        removeKeys();
      }
    }
  }
}
