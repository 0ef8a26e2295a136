package dev.lockbench.testbed.owned;

import java.util.List;
import java.util.Map;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.args.ClusterFailoverOption;
import redis.clients.jedis.util.JedisClusterCRC16;

/**
 * A cluster whose nodes start out knowing each other and never give up on a master by themselves,
 * so that a slow machine causes no failover.
 */
final class ClusterWiring implements Wiring {
  private static final String CONFIG =
      DATA_CONFIG
          + """
          cluster-enabled yes
          cluster-announce-ip 127.0.0.1
          cluster-node-timeout 86400000
          cluster-allow-replica-migration no
          """;

  private final List<Server> servers;

  ClusterWiring(List<Server> servers) {
    this.servers = servers;
  }

  /** Which of that many shards serves the key. */
  static int shardOf(String key, int shards) {
    return JedisClusterCRC16.getSlot(key) * shards / Protocol.CLUSTER_HASHSLOTS;
  }

  private static int firstSlot(int shard, int shards) {
    return (shard * Protocol.CLUSTER_HASHSLOTS + shards - 1) / shards;
  }

  /**
   * A node that starts as a master refuses writes for two seconds, and one that takes over does
   * not. So each pair starts with its roles reversed.
   */
  @Override
  public void start(List<Shard> shards) {
    for (Server server : servers) {
      String file = server.port() + "-nodes.conf";
      server.launch(
          CONFIG + "cluster-config-file " + file, Map.of(file, reversedView(server, shards)));
    }
    servers.forEach(Server::awaitStart);
    servers.forEach(
        server -> Await.until("cluster nodes to connect", () -> hasHeardFromAll(server)));
    shards.forEach(shard -> awaitServing(shard.master()));
    shards.forEach(shard -> takeOver(shard.master()));
    servers.forEach(this::awaitServing);
    shards.forEach(this::follow);
  }

  private static String reversedView(Server self, List<Shard> shards) {
    StringBuilder view = new StringBuilder();
    for (int i = 0; i < shards.size(); i++) {
      Server first = shards.get(i).replica();
      String slots = firstSlot(i, shards.size()) + "-" + (firstSlot(i + 1, shards.size()) - 1);
      view.append(line(self, first, "master - 0 0 " + (i + 1) + " connected " + slots))
          .append(line(self, shards.get(i).master(), "slave " + first.id() + " 0 0 0 connected"));
    }
    return view + "vars currentEpoch " + shards.size() + " lastVoteEpoch 0\n";
  }

  private static String line(Server self, Server node, String state) {
    String address = Port.HOST + ":" + node.port() + "@" + (node.port() + Port.BUS_OFFSET);
    return node.id() + " " + address + (node.equals(self) ? " myself," : " ") + state + "\n";
  }

  /** A line of CLUSTER NODES ends its fields with: ping sent, pong received, epoch, link, slots. */
  private static boolean hasHeardFromAll(Server server) {
    return server
        .call(Jedis::clusterNodes)
        .lines()
        .filter(line -> !line.contains("myself"))
        .allMatch(line -> line.matches("(\\S+ ){4}0 [1-9]\\d* \\d+ connected.*"));
  }

  @Override
  public void follow(Shard shard) {
    shard.replica().run(redis -> redis.clusterReplicate(shard.master().id()));
    shard.awaitStreaming();
  }

  @Override
  public void promote(Shard shard) {
    takeOver(shard.master());
    running().forEach(this::awaitServing);
  }

  /** One at a time, so that no two masters pick the same epoch. */
  private synchronized void takeOver(Server master) {
    master.run(redis -> redis.clusterFailover(ClusterFailoverOption.TAKEOVER));
    for (Server server : running()) {
      Await.until(
          "the cluster to name the new master",
          () ->
              server
                  .call(Jedis::clusterNodes)
                  .lines()
                  .anyMatch(line -> line.startsWith(master.id()) && line.matches(".* \\d+-\\d+")));
    }
  }

  private List<Server> running() {
    return servers.stream().filter(Server::isMeantToRun).toList();
  }

  @Override
  public void awaitServing(Server server) {
    Await.until(
        "the cluster to serve", () -> server.call(Jedis::clusterInfo).contains("cluster_state:ok"));
  }
}
