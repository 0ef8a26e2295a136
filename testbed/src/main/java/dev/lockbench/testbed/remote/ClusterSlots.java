package dev.lockbench.testbed.remote;

import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node.Role;
import dev.lockbench.testbed.TestbedException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import redis.clients.jedis.Protocol.Command;
import redis.clients.jedis.util.JedisClusterCRC16;
import redis.clients.jedis.util.SafeEncoder;

/** One range of slots in a reply to CLUSTER SLOTS, with the nodes that serve it. */
record ClusterSlots(long first, long last, RemoteNode master, List<RemoteNode> replicas) {
  static RemoteDeployment deployment(RemoteNode seed) {
    List<ClusterSlots> ranges = ask(seed);
    if (ranges.isEmpty()) {
      throw new TestbedException(
          seed + " is a cluster node without slots: create the cluster first");
    }
    List<RemoteNode> nodes =
        Stream.concat(
                ranges.stream().map(ClusterSlots::master),
                ranges.stream().flatMap(range -> range.replicas().stream()))
            .distinct()
            .toList();
    return new RemoteDeployment(
        Layout.CLUSTER, nodes, seed.login(), Optional.empty(), key -> masterOf(ranges, key));
  }

  private static RemoteNode masterOf(List<ClusterSlots> ranges, String key) {
    int slot = JedisClusterCRC16.getSlot(key);
    return ranges.stream()
        .filter(range -> range.first() <= slot && slot <= range.last())
        .findFirst()
        .orElseThrow(
            () ->
                new TestbedException(
                    "no node of the cluster serves slot " + slot + ": repair the cluster"))
        .master();
  }

  private static List<ClusterSlots> ask(RemoteNode seed) {
    List<?> reply =
        (List<?>)
            SafeEncoder.encodeObject(
                seed.call(redis -> redis.sendCommand(Command.CLUSTER, "SLOTS")));
    return reply.stream()
        .map(range -> parse(seed, (List<?>) range))
        .sorted(Comparator.comparingLong(ClusterSlots::first))
        .toList();
  }

  private static ClusterSlots parse(RemoteNode seed, List<?> range) {
    return new ClusterSlots(
        (Long) range.get(0),
        (Long) range.get(1),
        node(seed, Role.MASTER, (List<?>) range.get(2)),
        range.stream()
            .skip(3)
            .map(replica -> node(seed, Role.REPLICA, (List<?>) replica))
            .toList());
  }

  private static RemoteNode node(RemoteNode seed, Role role, List<?> address) {
    return seed.sibling(
        role,
        Objects.toString(address.get(0), ""),
        ((Long) address.get(1)).intValue(),
        "",
        seed.login());
  }
}
