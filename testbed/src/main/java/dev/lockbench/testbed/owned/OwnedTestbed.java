package dev.lockbench.testbed.owned;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Info;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.TestbedException;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Starts new servers for every deployment. */
public final class OwnedTestbed implements Testbed {
  private static final int ATTEMPTS = 5;

  private final ServerHost host;
  private final Set<OwnedDeployment> running = ConcurrentHashMap.newKeySet();
  private final String description;
  private volatile boolean closed;

  /** Tries one server at once, so that a program that is no Redis is refused before any work. */
  public OwnedTestbed(ServerHost host) {
    this.host = host;
    try (Deployment trial = deploy(Layout.SINGLE, 1)) {
      description =
          trial.masters().get(0).call(redis -> Info.of(redis, "server")).product()
              + ", "
              + host.description();
    } catch (RuntimeException e) {
      host.close();
      throw e;
    }
  }

  @Override
  public Deployment deploy(Layout layout, int masters) {
    if (layout == Layout.QUORUM && masters < 1) {
      throw new IllegalArgumentException("A quorum needs at least one master, not " + masters);
    }
    for (int attempt = 1; ; attempt++) {
      OwnedDeployment deployment = new OwnedDeployment(host, layout, masters, running::remove);
      running.add(deployment);
      try {
        if (closed) {
          throw new TestbedException("the servers were already stopped");
        }
        deployment.start();
        return deployment;
      } catch (RuntimeException e) {
        deployment.close();
        if (!deployment.foundPortTaken() || attempt == ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  @Override
  public boolean ownsServers() {
    return true;
  }

  @Override
  public Optional<Layout> fixedLayout() {
    return Optional.empty();
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public void close() {
    closed = true;
    try {
      running.forEach(OwnedDeployment::close);
    } finally {
      host.close();
    }
  }
}
