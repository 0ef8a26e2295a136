package dev.lockbench.testbed.owned;

import java.util.List;

/** What differs between layouts: how servers start, follow a master and learn of a new one. */
interface Wiring {
  /** For every server that holds data. Nothing goes to disk, so a restart forgets. */
  String DATA_CONFIG =
      """
      save ""
      appendonly no
      repl-diskless-sync yes
      repl-diskless-sync-delay 0
      repl-diskless-load swapdb
      repl-timeout 3600
      """;

  /** Starts all servers and returns once they serve. */
  void start(List<Shard> shards);

  /** Makes the replica connect to its master now, rather than at its next attempt. */
  void follow(Shard shard);

  /** Makes the shard's new master take writes, and everyone else name it. */
  void promote(Shard shard);

  /** Waits until a restarted server takes commands. */
  default void awaitServing(Server server) {}
}
