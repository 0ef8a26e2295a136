package dev.lockbench.fencedqueue;

import static dev.lockbench.fencedqueue.Rig.KEY;
import static dev.lockbench.fencedqueue.Rig.NAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.fencedqueue.Rig.Call;
import dev.lockbench.fencedqueue.Rig.Library;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.util.JedisClusterCRC16;

class TopologyTest {
  @ParameterizedTest
  @CsvSource({"JEDIS,SINGLE", "LETTUCE,SINGLE", "JEDIS,CLUSTER", "LETTUCE,SENTINEL"})
  void contendersOnSeveralKeysTakeTurnsWithRisingTokens(Library library, Layout layout)
      throws Exception {
    try (var rig = new Rig(library, layout)) {
      // Plain lists: only the lock keeps them whole.
      List<List<Long>> tokens = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
      List<FencedQueue> clients = List.of(rig.client(), rig.client(), rig.client());
      List<Call<Void>> threads = new ArrayList<>();
      for (int i = 0; i < 12; i++) {
        FencedQueue client = clients.get(i % 3);
        threads.add(Call.start(() -> takeTurns(client, tokens)));
      }
      for (Call<Void> thread : threads) {
        thread.result();
      }

      assertThat(tokens)
          .allSatisfy(seen -> assertThat(seen).hasSize(12 * 30).isSorted().doesNotHaveDuplicates());
      assertThat(rig.deployment.masters()).allMatch(node -> node.call(Jedis::dbSize) == 0);
    }
  }

  private static Void takeTurns(FencedQueue client, List<List<Long>> tokens) throws Exception {
    for (int turn = 0; turn < 30 * tokens.size(); turn++) {
      try (FencedHold hold = client.acquire("key" + turn % tokens.size())) {
        tokens.get(turn % tokens.size()).add(hold.token());
      }
    }
    return null;
  }

  @ParameterizedTest
  @CsvSource({"JEDIS,SENTINEL", "LETTUCE,CLUSTER"})
  void aWaiterFollowsAFailoverThatLostTheLock(Library library, Layout layout) throws Exception {
    try (var rig = new Rig(library, layout)) {
      rig.deployment.detachReplica(rig.master());
      FencedHold before = rig.client().acquire(NAME);
      FencedQueue client = rig.client();
      Call<FencedHold> waiter = Call.start(() -> client.acquire(NAME));
      rig.awaitWaiters(1);

      rig.deployment.failOver(rig.master());

      assertThat(waiter.result().token()).isGreaterThan(before.token());
      assertThat(rig.keyExists()).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource
  void locksWhileItsSlotMovesToAnotherNode(Library library) throws Exception {
    try (var rig = new Rig(library, Layout.CLUSTER)) {
      int slot = JedisClusterCRC16.getSlot(KEY);
      Node from = rig.master();
      Node to = rig.deployment.masters().stream().filter(n -> !n.equals(from)).findAny().get();
      String fromId = from.call(Jedis::clusterMyId);
      String toId = to.call(Jedis::clusterMyId);
      FencedQueue client = rig.client();
      to.run(redis -> redis.clusterSetSlotImporting(slot, fromId));
      from.run(redis -> redis.clusterSetSlotMigrating(slot, toId));

      FencedHold hold = client.tryAcquire(NAME, Duration.ZERO).orElseThrow();

      assertThat(to.call(Jedis::dbSize)).isEqualTo(1);
      assertThat(rig.client().tryAcquire(NAME, Duration.ZERO)).isEmpty();
      List.of(to, from).forEach(node -> node.run(redis -> redis.clusterSetSlotNode(slot, toId)));
      hold.close();
      assertThat(to.call(Jedis::dbSize)).isZero();
    }
  }
}
