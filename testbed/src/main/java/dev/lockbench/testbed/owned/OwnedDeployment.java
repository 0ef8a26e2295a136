package dev.lockbench.testbed.owned;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Node.Role;
import dev.lockbench.testbed.TestbedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Servers of ours in one layout, with the faults that can be done to them. */
final class OwnedDeployment implements Deployment {
  private final Layout layout;
  private final List<Port> ports;
  private final List<Server> servers;
  private final List<Shard> shards;
  private final Wiring wiring;
  private final Consumer<OwnedDeployment> onClose;
  private final AtomicBoolean closed = new AtomicBoolean();

  OwnedDeployment(
      ServerHost host, Layout layout, int quorumSize, Consumer<OwnedDeployment> onClose) {
    int masters =
        switch (layout) {
          case QUORUM -> quorumSize;
          case CLUSTER -> 3;
          default -> 1;
        };
    int replicas = layout == Layout.SINGLE || layout == Layout.QUORUM ? 0 : masters;
    List<Role> roles = new ArrayList<>(Collections.nCopies(masters, Role.MASTER));
    roles.addAll(Collections.nCopies(replicas, Role.REPLICA));
    roles.addAll(Collections.nCopies(layout == Layout.SENTINEL ? 3 : 0, Role.SENTINEL));

    this.layout = layout;
    this.onClose = onClose;
    ports = host.claimPorts(roles.size());
    servers =
        IntStream.range(0, roles.size())
            .mapToObj(i -> new Server(host, ports.get(i), roles.get(i)))
            .toList();
    shards =
        IntStream.range(0, masters)
            .mapToObj(
                i -> new Shard(servers.get(i), replicas == 0 ? null : servers.get(masters + i)))
            .toList();
    wiring =
        switch (layout) {
          case SENTINEL -> new SentinelWiring(servers.subList(0, 2), startedAs(Role.SENTINEL));
          case CLUSTER -> new ClusterWiring(servers);
          default -> new PlainWiring(servers);
        };
  }

  void start() {
    wiring.start(shards);
  }

  boolean foundPortTaken() {
    return servers.stream().anyMatch(Server::foundPortTaken);
  }

  private List<Server> startedAs(Role role) {
    return servers.stream().filter(server -> server.role() == role).toList();
  }

  @Override
  public Layout layout() {
    return layout;
  }

  @Override
  public List<Node> nodes() {
    return List.copyOf(servers);
  }

  @Override
  public List<Node> masters() {
    return shards.stream().<Node>map(Shard::master).toList();
  }

  @Override
  public Node masterOf(String key) {
    return shards
        .get(layout == Layout.CLUSTER ? ClusterWiring.shardOf(key, shards.size()) : 0)
        .master();
  }

  @Override
  public Optional<String> username() {
    return Optional.empty();
  }

  @Override
  public Optional<String> password() {
    return Optional.empty();
  }

  @Override
  public Optional<String> masterName() {
    return layout == Layout.SENTINEL ? Optional.of(SentinelWiring.MASTER_NAME) : Optional.empty();
  }

  @Override
  public void restart(Node node) {
    Server server = servers.get(servers.indexOf(node));
    Optional<Shard> home = shards.stream().filter(shard -> shard.contains(server)).findFirst();
    synchronized (home.isPresent() ? home.get() : server) {
      server.restart();
      wiring.awaitServing(server);
      home.ifPresent(shard -> shard.restarted(server));
      home.filter(Shard::replicates).ifPresent(wiring::follow);
    }
  }

  @Override
  public void detachReplica(Node master) {
    Shard shard = shardLedBy(master);
    synchronized (shard) {
      shard.detach();
    }
  }

  @Override
  public Node failOver(Node master) {
    Shard shard = shardLedBy(master);
    synchronized (shard) {
      Server old = shard.master();
      shard.swap();
      old.kill();
      old.awaitEnd();
      wiring.promote(shard);
      if (layout == Layout.REPLICATED) {
        restart(old);
      }
      return shard.master();
    }
  }

  private Shard shardLedBy(Node master) {
    return shards.stream()
        .filter(shard -> shard.master().equals(master))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(master + " is not a master"));
  }

  @Override
  public Optional<String> unexpectedLoss() {
    return servers.stream()
        .flatMap(server -> server.unexpectedDeath().stream())
        .findFirst()
        .or(
            () ->
                shards.stream().flatMap(shard -> unexpectedPromotion(shard).stream()).findFirst());
  }

  private static Optional<String> unexpectedPromotion(Shard shard) {
    synchronized (shard) {
      try {
        return shard.unexpectedPromotion();
      } catch (TestbedException e) {
        return Optional.ofNullable(e.getMessage());
      }
    }
  }

  @Override
  public void close() {
    servers.forEach(Server::retire);
    servers.forEach(Server::awaitEnd);
    if (closed.compareAndSet(false, true)) {
      ports.forEach(port -> port.release().run());
      onClose.accept(this);
    }
  }
}
