package dev.lockbench.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol.Command;

/** What every testbed that owns its servers must do. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OwnedServersContract {
  Testbed testbed;

  abstract Testbed open();

  @BeforeAll
  void openTestbed() {
    testbed = open();
  }

  @AfterAll
  void closeTestbed() {
    if (testbed != null) {
      testbed.close();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aRestartedMasterIsEmptyAndTakesWrites(Layout layout) {
    try (Deployment servers = testbed.deploy(layout, 5)) {
      Node master = servers.masterOf("k");
      set(master, "k");

      servers.restart(master);

      assertThat(master.call(Jedis::dbSize)).isZero();
      assertThat(confirmedWrite(master, layout)).isEqualTo(replicasOfAMaster(layout));
      assertThat(servers.masterOf("k")).isSameAs(master);
      assertThat(servers.unexpectedLoss()).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"STANDBY", "REPLICATED", "SENTINEL", "CLUSTER"})
  void aPromotedReplicaHasEarlierWritesAndLacksLaterOnes(Layout layout) {
    try (Deployment servers = testbed.deploy(layout, 1)) {
      Node master = servers.masterOf("k");
      set(master, "{k}earlier");
      servers.detachReplica(master);
      set(master, "{k}later");
      // Longer than a replica's pause between attempts to reconnect.
      long confirmed =
          master.call(
              redis -> {
                redis.set("{k}latest", "v");
                return redis.waitReplicas(1, 1200);
              });

      Node promoted = servers.failOver(master);

      assertThat(confirmed).isZero();
      assertThat(promoted.role()).isEqualTo(Node.Role.REPLICA);
      assertThat(servers.masterOf("k")).isSameAs(promoted);
      assertThat(servers.keys(promoted, "{k}")).containsExactly("{k}earlier");
      set(promoted, "k");
      assertThat(servers.unexpectedLoss()).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"REPLICATED", "SENTINEL", "CLUSTER"})
  void aFailedMasterComesBackAsAReplica(Layout layout) {
    try (Deployment servers = testbed.deploy(layout, 1)) {
      Node master = servers.masterOf("k");
      servers.detachReplica(master);
      Node promoted = servers.failOver(master);

      if (layout != Layout.REPLICATED) {
        servers.restart(master);
      }

      assertThat(confirmedWrite(promoted, layout)).isOne();
      assertThat(servers.unexpectedLoss()).isEmpty();
    }
  }

  @Test
  void aClusterAgreesOnEachKeysMasterAfterAFailover() {
    try (Deployment servers = testbed.deploy(Layout.CLUSTER, 1)) {
      Node failed = servers.masterOf("k");
      Node promoted = servers.failOver(failed);

      IntStream.range(0, 200).forEach(i -> set(servers.masterOf("run" + i), "run" + i));
      for (Node node : servers.nodes()) {
        if (!node.equals(failed)) {
          assertThat(node.call(Jedis::clusterInfo)).contains("cluster_state:ok");
          assertThat(node.call(Jedis::clusterNodes))
              .containsPattern(promoted.uri().getPort() + "@.*master.* \\d+-\\d+");
        }
      }
      servers.removeKeys("run");
      assertThat(servers.masters()).allMatch(master -> master.call(Jedis::dbSize) == 0);
    }
  }

  @Test
  void everySentinelPublishesTheSwitch() {
    try (Deployment servers = testbed.deploy(Layout.SENTINEL, 1)) {
      List<Jedis> listeners =
          servers.entryPoints().stream().map(sentinel -> new Jedis(sentinel.uri())).toList();
      listeners.forEach(listener -> listener.sendCommand(Command.SUBSCRIBE, "+switch-master"));
      Node master = servers.masterOf("k");

      Node promoted = servers.failOver(master);

      for (Jedis listener : listeners) {
        try (listener) {
          assertThat(listener.getConnection().getMultiBulkReply())
              .endsWith(
                  "%s 127.0.0.1 %d 127.0.0.1 %d"
                      .formatted(
                          servers.masterName().orElseThrow(),
                          master.uri().getPort(),
                          promoted.uri().getPort()));
        }
      }
    }
  }

  @Test
  void aPromotionThatNobodyAskedForIsReported() {
    try (Deployment servers = testbed.deploy(Layout.REPLICATED, 1)) {
      servers.nodes().get(1).run(Jedis::replicaofNoOne);

      assertThat(servers.unexpectedLoss().orElseThrow()).contains("promoted");
    }
  }

  @Test
  void aServerThatDiesIsReported() throws Exception {
    try (Deployment servers = testbed.deploy(Layout.QUORUM, 3)) {
      Node victim = servers.nodes().get(2);
      victim.run(Jedis::shutdown);

      Eventually.holds(() -> servers.unexpectedLoss().isPresent());
      assertThat(servers.unexpectedLoss().orElseThrow()).contains(victim.uri().getPort() + " died");
    }
  }

  static void set(Node node, String key) {
    node.run(redis -> redis.set(key, "v"));
  }

  private static long confirmedWrite(Node master, Layout layout) {
    return master.call(
        redis -> {
          redis.set("k", "v");
          return redis.waitReplicas(replicasOfAMaster(layout), 30_000);
        });
  }

  private static int replicasOfAMaster(Layout layout) {
    return layout == Layout.SINGLE || layout == Layout.QUORUM ? 0 : 1;
  }
}
