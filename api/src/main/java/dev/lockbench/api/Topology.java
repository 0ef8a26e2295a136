package dev.lockbench.api;

import java.util.Locale;

/** How the Redis servers are arranged, simplest first. */
public enum Topology {
  /** One server. */
  SINGLE,
  /** A master, then its replicas. */
  REPLICATED,
  /** Sentinels that name the master. */
  SENTINEL,
  /** The nodes of a Redis Cluster. */
  CLUSTER,
  /** Independent masters, of which a lock needs a majority. */
  QUORUM;

  /** The name used on the command line and in files. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
