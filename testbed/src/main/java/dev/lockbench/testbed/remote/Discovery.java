package dev.lockbench.testbed.remote;

import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node.Role;
import dev.lockbench.testbed.TestbedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds out from the servers at the user's URLs how they are arranged. */
final class Discovery {
  private Discovery() {}

  static RemoteDeployment of(List<RedisUrl> urls) {
    Login login = sharedLogin(urls);
    Optional<RemoteNode> sentinel = SentinelDiscovery.sentinelAt(urls.get(0).address(), login);
    if (sentinel.isPresent()) {
      return SentinelDiscovery.of(sentinel.get(), urls, login);
    }
    List<RemoteNode> nodes = new ArrayList<>();
    for (RedisUrl url : urls) {
      RemoteNode node = new RemoteNode(Role.MASTER, url.address(), login);
      Greeting greeting = Greeting.from(node);
      if (greeting.mode().equals("cluster") && nodes.isEmpty()) {
        return ClusterSlots.deployment(node);
      }
      if (!greeting.mode().equals("standalone")) {
        throw new TestbedException(
            node
                + " is a "
                + greeting.mode()
                + " node and the URL before it is not: give URLs of one kind");
      }
      if (nodes.stream()
          .anyMatch(other -> other.isKnownAs(node.uri().getHost(), node.uri().getPort()))) {
        throw new TestbedException(node + " is given twice: a quorum needs independent servers");
      }
      nodes.add(greeting.replica() ? new RemoteNode(Role.REPLICA, url.address(), login) : node);
    }
    return standalone(nodes, login);
  }

  private static RemoteDeployment standalone(List<RemoteNode> nodes, Login login) {
    List<RemoteNode> masters = nodes.stream().filter(node -> node.role() == Role.MASTER).toList();
    List<RemoteNode> replicas = nodes.stream().filter(node -> node.role() == Role.REPLICA).toList();
    if (!replicas.isEmpty() && masters.size() != 1) {
      throw new TestbedException(
          replicas.get(0)
              + " is a replica: give "
              + (masters.isEmpty() ? "its master's URL" : "only masters for a quorum"));
    }
    Layout layout =
        masters.size() > 1 ? Layout.QUORUM : replicas.isEmpty() ? Layout.SINGLE : Layout.REPLICATED;
    return new RemoteDeployment(
        layout,
        Stream.concat(masters.stream(), replicas.stream()).toList(),
        login,
        Optional.empty(),
        key -> masters.get(0));
  }

  /** A client gets one login for all nodes, so it need be written only once. */
  private static Login sharedLogin(List<RedisUrl> urls) {
    List<Login> logins =
        urls.stream()
            .map(RedisUrl::login)
            .filter(login -> !login.equals(Login.NONE))
            .distinct()
            .toList();
    if (logins.size() > 1) {
      throw new TestbedException(
          "the Redis URLs have different users or passwords: all servers must take the same");
    }
    return logins.isEmpty() ? Login.NONE : logins.get(0);
  }
}
