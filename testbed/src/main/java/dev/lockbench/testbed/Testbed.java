package dev.lockbench.testbed;

import java.util.Optional;

/** A source of Redis servers. Safe for several threads. */
public interface Testbed extends AutoCloseable {
  /**
   * Servers in this layout, ready for use and with their replicas in step.
   *
   * @param masters how many for {@link Layout#QUORUM}; ignored otherwise
   */
  Deployment deploy(Layout layout, int masters);

  /** Whether the servers are ours to kill and flush. If not, every deployment is the same one. */
  boolean ownsServers();

  /** How the user's own Redis is arranged; empty if any layout can be deployed. */
  Optional<Layout> fixedLayout();

  /** The server, its version and how it runs, without credentials. */
  String description();

  /** Stops every server that was started. */
  @Override
  void close();
}
