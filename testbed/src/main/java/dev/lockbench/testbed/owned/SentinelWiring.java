package dev.lockbench.testbed.owned;

import java.util.List;
import java.util.Map;
import redis.clients.jedis.Protocol.Command;

/**
 * A master and a replica under Sentinels. These start out knowing each other and never give up on a
 * master by themselves, so that a slow machine causes no failover.
 */
final class SentinelWiring implements Wiring {
  static final String MASTER_NAME = "lockbench";

  private final PlainWiring data;
  private final List<Server> sentinels;
  private long epoch;

  SentinelWiring(List<Server> dataServers, List<Server> sentinels) {
    this.data = new PlainWiring(dataServers);
    this.sentinels = sentinels;
  }

  @Override
  public void start(List<Shard> shards) {
    // A Sentinel that finds a server down waits a second before it tries again.
    data.start(shards);
    sentinels.forEach(sentinel -> sentinel.launch(config(sentinel, shards.get(0))));
    sentinels.forEach(Server::awaitStart);
    sentinels.forEach(
        sentinel -> Await.until("a Sentinel to see the replica", () -> seesReplica(sentinel)));
  }

  private String config(Server sentinel, Shard shard) {
    StringBuilder config =
        new StringBuilder()
            .append("sentinel myid " + sentinel.id() + "\n")
            .append(directive("monitor", address(shard.master()) + " 2"))
            .append(directive("down-after-milliseconds", "86400000"))
            .append(directive("known-replica", address(shard.replica())));
    for (Server peer : peersOf(sentinel)) {
      config.append(directive("known-sentinel", address(peer) + " " + peer.id()));
    }
    return config.toString();
  }

  private static boolean seesReplica(Server sentinel) {
    Map<String, String> replica =
        sentinel.call(redis -> redis.sentinelReplicas(MASTER_NAME)).get(0);
    return "slave".equals(replica.get("flags")) && "ok".equals(replica.get("master-link-status"));
  }

  @Override
  public void follow(Shard shard) {
    data.follow(shard);
  }

  /**
   * Sends each Sentinel the message by which a failover's leader announces the result. It answers
   * as after any failover: it changes its master and publishes +switch-master.
   */
  @Override
  public synchronized void promote(Shard shard) {
    data.promote(shard);
    epoch++;
    for (Server sentinel : sentinels) {
      Server leader = peersOf(sentinel).get(0);
      String hello =
          String.join(
                  " ",
                  address(leader),
                  leader.id(),
                  "" + epoch,
                  MASTER_NAME,
                  address(shard.master()),
                  "" + epoch)
              .replace(' ', ',');
      sentinel.run(redis -> redis.sendCommand(Command.PUBLISH, "__sentinel__:hello", hello));
      Await.until(
          "a Sentinel to name the new master",
          () ->
              sentinel
                  .call(redis -> redis.sentinelGetMasterAddrByName(MASTER_NAME))
                  .contains("" + shard.master().port()));
    }
  }

  private List<Server> peersOf(Server sentinel) {
    return sentinels.stream().filter(other -> !other.equals(sentinel)).toList();
  }

  private static String directive(String name, String value) {
    return "sentinel " + name + " " + MASTER_NAME + " " + value + "\n";
  }

  private static String address(Server server) {
    return Port.HOST + " " + server.port();
  }
}
