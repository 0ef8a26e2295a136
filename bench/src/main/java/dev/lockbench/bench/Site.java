package dev.lockbench.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.api.Topology;
import dev.lockbench.bench.worker.Address;
import dev.lockbench.runformat.Secrets;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.TestbedException;
import dev.lockbench.testbed.proxy.Link;
import dev.lockbench.testbed.proxy.Proxy;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.Response;

/** The servers of one topology, which the strategies that run on it use in turn. */
final class Site {
  /** A key that was still there after its clients had gone. */
  record Leftover(String key, boolean expires) {}

  private static final long NO_EXPIRY = -1;

  private final Topology topology;
  private final Deployment deployment;
  private final Proxy proxy;
  private final Optional<Counters> costOfReading;

  Site(Topology topology, Deployment deployment, Proxy proxy) {
    this.topology = topology;
    this.deployment = deployment;
    this.proxy = proxy;
    costOfReading = counters().flatMap(first -> counters().map(second -> second.minus(first)));
  }

  Topology topology() {
    return topology;
  }

  int masters() {
    return deployment.masters().size();
  }

  /** Figures from servers that died or failed over meanwhile would blame the strategies. */
  void requireIntact() {
    deployment
        .unexpectedLoss()
        .ifPresent(
            loss -> {
              throw new TestbedException(loss);
            });
  }

  Link link(Duration addedRoundTrip) {
    return proxy.link(deployment, addedRoundTrip);
  }

  /** The address for a lock's client. */
  Address address(Optional<Link> link) {
    return address(deployment.entryPoints(), link);
  }

  /** The masters that a lock's requests would end up at. A cluster's take the clients in turn. */
  Address ceilingAddress(int client, Optional<Link> link) {
    List<Node> masters = deployment.masters();
    return address(
        topology == Topology.QUORUM ? masters : List.of(masters.get(client % masters.size())),
        link);
  }

  private Address address(List<Node> nodes, Optional<Link> link) {
    Function<Node, URI> route =
        node -> link.map(through -> through.address(node)).orElse(node.uri());
    return new Address(
        topology,
        nodes.stream().map(route).toList(),
        deployment.username().orElse(null),
        deployment.password().orElse(null),
        deployment.masterName().orElse(null));
  }

  Optional<Counters> counters() {
    return Counters.read(deployment.masters());
  }

  /** What the clients have made the servers do since that reading. */
  Optional<Counters> since(Optional<Counters> earlier) {
    return earlier.flatMap(
        then -> counters().flatMap(now -> costOfReading.map(now.minus(then)::minus)));
  }

  /** Lists the keys whose names contain the text. */
  List<Leftover> leftovers(String containing) {
    List<Leftover> left = new ArrayList<>();
    for (Node master : deployment.masters()) {
      List<String> keys = deployment.keys(master, containing);
      master.run(
          redis -> {
            Pipeline pipeline = redis.pipelined();
            List<Response<Long>> lives = keys.stream().map(pipeline::pttl).toList();
            pipeline.close();
            for (int i = 0; i < keys.size(); i++) {
              left.add(new Leftover(keys.get(i), lives.get(i).get() != NO_EXPIRY));
            }
          });
    }
    return left;
  }

  void removeKeys(String containing) {
    deployment.removeKeys(containing);
  }

  /** A strategy's exception may quote the address that it was given. */
  String withoutPassword(String message) {
    String hidden = message;
    for (String password :
        deployment.password().filter(text -> !text.isEmpty()).stream().toList()) {
      hidden =
          hidden
              .replace(password, Secrets.HIDDEN)
              .replace(URLEncoder.encode(password, UTF_8).replace("+", "%20"), Secrets.HIDDEN);
    }
    return Secrets.hide(hidden);
  }
}
