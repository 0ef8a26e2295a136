package dev.lockbench.testbed;

import java.util.List;
import java.util.Optional;

/** Running servers in one layout. Safe for several threads. */
public interface Deployment extends AutoCloseable {
  Layout layout();

  /** Every server, in an order that never changes: first masters, then replicas, then Sentinels. */
  List<Node> nodes();

  /** The servers whose addresses a client is given. */
  default List<Node> entryPoints() {
    if (layout() == Layout.REPLICATED) {
      return nodes();
    }
    Node.Role role = layout() == Layout.SENTINEL ? Node.Role.SENTINEL : Node.Role.MASTER;
    return nodes().stream().filter(node -> node.role() == role).toList();
  }

  /** The servers that are masters now. */
  List<Node> masters();

  /** The master that now serves this key; the first for a quorum. */
  Node masterOf(String key);

  Optional<String> username();

  Optional<String> password();

  /** The name by which the Sentinels know the master. */
  Optional<String> masterName();

  /**
   * Kills a server and starts it again, empty, at the same address. Returns once it serves, which
   * for a cluster master is after the two seconds that Redis refuses writes.
   */
  void restart(Node node);

  /** Lets the master's replica catch up, then cuts their link, so that it misses what follows. */
  void detachReplica(Node master);

  /**
   * Kills the master and promotes its replica. Returns once that serves writes and the Sentinels or
   * the other cluster nodes name it. In {@link Layout#REPLICATED} the old master comes back as the
   * replica, as on managed Redis; elsewhere it stays down until restarted.
   *
   * @return the new master
   */
  Node failOver(Node master);

  /** Says what happened if a server died, or a promotion took place, that nobody asked for. */
  Optional<String> unexpectedLoss();

  /** The keys on this server that have the text anywhere in their name. */
  default List<String> keys(Node node, String containing) {
    return node.call(redis -> KeyScan.names(redis, containing));
  }

  /** Removes from every master the keys that have the text anywhere in their name. */
  default void removeKeys(String containing) {
    for (Node master : masters()) {
      master.run(redis -> KeyScan.remove(redis, containing));
    }
  }

  /** Stops the servers, if they are ours. */
  @Override
  void close();
}
