package dev.lockbench.testbed.proxy;

import dev.lockbench.testbed.Node;
import io.netty.channel.Channel;
import java.net.InetSocketAddress;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Where one client reaches one node. Used on the proxy's thread alone. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a socket to close.
final class Port {
  /** How the node looks from the client. */
  enum State {
    OPEN,
    SILENT,
    DOWN
  }

  private final Link link;
  private final Proxy proxy;
  private final int node;
  private final Channel listener;
  private final Set<Connection> connections = new LinkedHashSet<>();
  private Node target;
  private State state = State.OPEN;

  Port(Link link, Proxy proxy, int node, Node target) {
    this.link = link;
    this.proxy = proxy;
    this.node = node;
    this.target = target;
    this.listener = proxy.listen(this::accept);
  }

  int node() {
    return node;
  }

  int number() {
    return ((InetSocketAddress) listener.localAddress()).getPort();
  }

  Node target() {
    return target;
  }

  Tap tap() {
    return link.tap();
  }

  boolean isSilent() {
    return state == State.SILENT;
  }

  void later(Runnable delivery) {
    link.later(delivery);
  }

  Frame translate(Exchange exchange, Frame reply) {
    boolean sentinelEvent = exchange.isMessage() && target.role() == Node.Role.SENTINEL;
    return sentinelEvent || AddressRewriter.namesServers(exchange, reply)
        ? link.rewriter().rewrite(reply)
        : reply;
  }

  void become(State next) {
    state = next;
    if (next != State.SILENT) {
      each(next == State.OPEN ? Connection::heal : Connection::close);
    }
  }

  void leadTo(Node other) {
    target = other;
    each(Connection::close);
  }

  void each(Consumer<Connection> action) {
    List.copyOf(connections).forEach(action);
  }

  void forget(Connection connection) {
    connections.remove(connection);
  }

  void close() {
    become(State.DOWN);
    listener.close();
  }

  private void accept(Channel client) {
    if (state == State.DOWN) {
      client.close();
      return;
    }
    Connection connection = new Connection(this, client);
    connections.add(connection);
    proxy.connect(target.uri(), connection);
  }
}
