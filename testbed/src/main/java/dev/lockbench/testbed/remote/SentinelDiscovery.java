package dev.lockbench.testbed.remote;

import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node.Role;
import dev.lockbench.testbed.TestbedException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import redis.clients.jedis.Jedis;

/** Asks a Sentinel for the master, its replicas and the other Sentinels. */
final class SentinelDiscovery {
  private SentinelDiscovery() {}

  /** The Sentinel at this address, if it is one. Sentinels often lack their master's password. */
  static Optional<RemoteNode> sentinelAt(URI address, Login login) {
    URI withoutDatabase =
        RedisUrl.address(address.getScheme(), address.getHost(), address.getPort(), "");
    RemoteNode open = new RemoteNode(Role.SENTINEL, withoutDatabase, Login.NONE);
    RemoteNode node =
        Greeting.needsLogin(open) ? new RemoteNode(Role.SENTINEL, withoutDatabase, login) : open;
    return Greeting.from(node).mode().equals("sentinel") ? Optional.of(node) : Optional.empty();
  }

  static RemoteDeployment of(RemoteNode sentinel, List<RedisUrl> urls, Login login) {
    Map<String, String> master =
        master(sentinel, urls.stream().flatMap(url -> url.masterName().stream()).findFirst());
    String name = master.getOrDefault("name", "");
    String database =
        urls.stream()
            .map(url -> url.address().getPath())
            .filter(path -> !path.isEmpty())
            .findFirst()
            .orElse("");
    List<RemoteNode> nodes = new ArrayList<>();
    nodes.add(node(sentinel, Role.MASTER, master, database, login));
    up(sentinel.call(redis -> redis.sentinelReplicas(name)))
        .forEach(replica -> nodes.add(node(sentinel, Role.REPLICA, replica, database, login)));
    nodes.add(sentinel);
    up(sentinel.call(redis -> redis.sentinelSentinels(name)))
        .forEach(peer -> nodes.add(node(sentinel, Role.SENTINEL, peer, "", sentinel.login())));
    return new RemoteDeployment(
        Layout.SENTINEL, nodes, login, Optional.of(name), key -> nodes.get(0));
  }

  private static Map<String, String> master(RemoteNode sentinel, Optional<String> wanted) {
    List<Map<String, String>> all = sentinel.call(Jedis::sentinelMasters);
    List<Map<String, String>> matching =
        all.stream()
            .filter(master -> wanted.isEmpty() || wanted.get().equals(master.get("name")))
            .toList();
    if (matching.size() != 1) {
      throw new TestbedException(
          "the Sentinel at "
              + sentinel
              + " watches "
              + all.stream().map(master -> master.get("name")).sorted().toList()
              + ": end the URL with ?master= and one of these names");
    }
    return matching.get(0);
  }

  private static Stream<Map<String, String>> up(List<Map<String, String>> servers) {
    return servers.stream().filter(server -> !server.getOrDefault("flags", "").contains("s_down"));
  }

  private static RemoteNode node(
      RemoteNode sentinel, Role role, Map<String, String> server, String database, Login login) {
    return sentinel.sibling(
        role,
        server.getOrDefault("ip", ""),
        Integer.parseInt(server.getOrDefault("port", "0")),
        database,
        login);
  }
}
