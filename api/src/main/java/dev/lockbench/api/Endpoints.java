package dev.lockbench.api;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a client finds Redis.
 *
 * @param topology what the nodes are
 * @param nodes {@code redis://host:port} or {@code rediss://host:port}, without credentials
 * @param username the ACL user
 * @param password the password
 * @param masterName the name by which the Sentinels know the master
 * @param lease the lease this client will ask for, for libraries that set it once per client
 * @param params the {@code --param k=v} values
 */
public record Endpoints(
    Topology topology,
    List<URI> nodes,
    Optional<String> username,
    Optional<String> password,
    Optional<String> masterName,
    Duration lease,
    Map<String, String> params) {

  public Endpoints {
    nodes = List.copyOf(nodes);
    params = Map.copyOf(params);
  }

  /** The first node with the credentials in it, as most client libraries take it. */
  public URI uri() {
    return uris().get(0);
  }

  /** Every node with the credentials in it. */
  public List<URI> uris() {
    return nodes.stream().map(this::withCredentials).toList();
  }

  /** The first node's host. */
  public String host() {
    return nodes.get(0).getHost();
  }

  /** The first node's port. */
  public int port() {
    return nodes.get(0).getPort();
  }

  private URI withCredentials(URI node) {
    if (password.isEmpty()) {
      return node;
    }
    String userInfo = encode(username.orElse("")) + ":" + encode(password.get());
    return URI.create(
        node.getScheme() + "://" + userInfo + "@" + node.getRawAuthority() + node.getRawPath());
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
  }

  /** Leaves out the password. */
  @Override
  public String toString() {
    return topology.label() + " " + nodes;
  }
}
