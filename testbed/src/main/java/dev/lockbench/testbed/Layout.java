package dev.lockbench.testbed;

/** How a deployment's servers are arranged. */
public enum Layout {
  /** One master. */
  SINGLE,
  /** One master, and a replica that clients are not told of, as on managed Redis. */
  STANDBY,
  /** One master and one replica. */
  REPLICATED,
  /** One master, one replica and three Sentinels. */
  SENTINEL,
  /** Three masters with a replica each. */
  CLUSTER,
  /** Independent masters. */
  QUORUM
}
