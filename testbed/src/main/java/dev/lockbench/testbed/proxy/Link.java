package dev.lockbench.testbed.proxy;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Node;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * One client's way to a deployment, with a port for each node. Nodes are named by their position in
 * {@link Deployment#nodes()}. A change is in force when its method returns.
 */
public final class Link implements AutoCloseable {
  private final Proxy proxy;
  private final Deployment deployment;
  private final Tap tap;
  private final Duration roundTrip;
  private final AddressRewriter rewriter = new AddressRewriter(this::portOf);
  private final List<Port> ports;

  Link(Proxy proxy, Deployment deployment, Tap tap, Duration roundTrip) {
    this.proxy = proxy;
    this.deployment = deployment;
    this.tap = tap;
    this.roundTrip = roundTrip;
    List<Node> nodes = deployment.nodes();
    this.ports =
        IntStream.range(0, nodes.size())
            .mapToObj(node -> new Port(this, proxy, node, nodes.get(node)))
            .toList();
  }

  /** The addresses to give the client. They take no TLS: the proxy speaks that to the nodes. */
  public List<URI> entryPoints() {
    return deployment.entryPoints().stream().map(this::address).toList();
  }

  /** The address that leads to this node. */
  public URI address(Node node) {
    int port = ports.get(deployment.nodes().indexOf(node)).number();
    return URI.create("redis://" + Proxy.HOST + ":" + port + node.uri().getRawPath());
  }

  /** Holds all traffic with these nodes, as a partition does. */
  public void silence(List<Integer> nodes) {
    change(nodes, port -> port.become(Port.State.SILENT));
  }

  /** Closes every connection to these nodes, and every new one. */
  public void takeDown(List<Integer> nodes) {
    change(nodes, port -> port.become(Port.State.DOWN));
  }

  /** Closes the client's side of every connection. Held requests still arrive on healing. */
  public void cutOff() {
    change(allNodes(), port -> port.each(Connection::cut));
  }

  /** Ends every fault, and delivers what was held. */
  public void heal() {
    change(allNodes(), port -> port.become(Port.State.OPEN));
  }

  /** Makes the address of each of these two nodes lead to the other. */
  public void swap(Node one, Node other) {
    change(
        allNodes(),
        port -> {
          if (port.target().equals(one) || port.target().equals(other)) {
            port.leadTo(port.target().equals(one) ? other : one);
          }
        });
  }

  public List<Integer> allNodes() {
    return IntStream.range(0, ports.size()).boxed().toList();
  }

  @Override
  public void close() {
    change(allNodes(), Port::close);
  }

  Tap tap() {
    return tap;
  }

  AddressRewriter rewriter() {
    return rewriter;
  }

  /** The whole added round trip is spent on the way back, which no client can tell apart. */
  void later(Runnable delivery) {
    if (roundTrip.isZero()) {
      delivery.run();
    } else {
      proxy.after(roundTrip, delivery);
    }
  }

  private void change(List<Integer> nodes, Consumer<Port> action) {
    proxy.onThread(() -> nodes.forEach(node -> action.accept(ports.get(node))));
  }

  private OptionalInt portOf(String host, int port) {
    return ports.stream()
        .filter(p -> p.target().isKnownAs(host, port))
        .mapToInt(Port::number)
        .findFirst();
  }
}
