package dev.lockbench.testbed.remote;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Node.Role;
import dev.lockbench.testbed.TestbedException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The user's servers, as they were arranged when the run began. */
final class RemoteDeployment implements Deployment {
  private final Layout layout;
  private final List<RemoteNode> servers;
  private final Login login;
  private final Optional<String> masterName;
  private final Function<String, RemoteNode> router;
  private final List<MasterWatch> watches;

  RemoteDeployment(
      Layout layout,
      List<RemoteNode> servers,
      Login login,
      Optional<String> masterName,
      Function<String, RemoteNode> router) {
    this.layout = layout;
    this.servers = List.copyOf(servers);
    this.login = login;
    this.masterName = masterName;
    this.router = router;
    this.watches = inRole(Role.MASTER).stream().map(MasterWatch::begin).toList();
  }

  @Override
  public Layout layout() {
    return layout;
  }

  @Override
  public Optional<String> masterName() {
    return masterName;
  }

  @Override
  public List<Node> nodes() {
    return List.copyOf(servers);
  }

  @Override
  public List<Node> masters() {
    return List.copyOf(inRole(Role.MASTER));
  }

  List<RemoteNode> inRole(Role role) {
    return servers.stream().filter(node -> node.role() == role).toList();
  }

  @Override
  public Node masterOf(String key) {
    return router.apply(key);
  }

  @Override
  public Optional<String> username() {
    return login.username();
  }

  @Override
  public Optional<String> password() {
    return login.password();
  }

  @Override
  public void restart(Node node) {
    throw notOurs();
  }

  @Override
  public void detachReplica(Node master) {
    throw notOurs();
  }

  @Override
  public Node failOver(Node master) {
    throw notOurs();
  }

  private static TestbedException notOurs() {
    return new TestbedException(
        "lockbench controls only servers that it started: use --redis local or docker");
  }

  @Override
  public Optional<String> unexpectedLoss() {
    return watches.stream().flatMap(watch -> watch.loss().stream()).findFirst();
  }

  @Override
  public void close() {}
}
