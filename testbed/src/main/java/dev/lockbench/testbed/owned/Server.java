package dev.lockbench.testbed.owned;

import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.TestbedException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** One server at one address, through all its restarts. */
final class Server implements Node {
  private static final JedisClientConfig CLIENT =
      DefaultJedisClientConfig.builder()
          .serverDefaultProtocol()
          .clientSetInfoConfig(ClientSetInfoConfig.DISABLED)
          .timeoutMillis((int) Await.PATIENCE.toMillis())
          .build();

  private final ServerHost host;
  private final Port port;
  private final Role role;
  private volatile ServerLog log = new ServerLog();
  private volatile boolean meantToRun;
  private Runnable killer = () -> {};
  private boolean retired;

  Server(ServerHost host, Port port, Role role) {
    this.host = host;
    this.port = port;
    this.role = role;
    log.end();
  }

  /** Starts the server for the first time, with these lines in its configuration. */
  void launch(String config) {
    launch(config, Map.of());
  }

  void launch(String config, Map<String, String> otherFiles) {
    Map<String, String> files = new HashMap<>(otherFiles);
    // Protected mode would refuse connections that Docker forwards. The host keeps others out.
    files.put(configFile(), "port " + port() + "\nprotected-mode no\n" + config);
    start(files);
  }

  /** Kills the server and starts it again with the files it left. */
  void restart() {
    kill();
    awaitEnd();
    start(Map.of());
    awaitStart();
  }

  private synchronized void start(Map<String, String> files) {
    if (retired) {
      throw new TestbedException("the servers were already stopped");
    }
    ServerLog fresh = new ServerLog();
    List<String> arguments =
        role == Role.SENTINEL ? List.of(configFile(), "--sentinel") : List.of(configFile());
    killer = host.start(port(), files, arguments, fresh);
    log = fresh;
    meantToRun = true;
  }

  private String configFile() {
    return port() + ".conf";
  }

  void awaitStart() {
    if (!log.awaitStart()) {
      throw new TestbedException(
          log.portTaken()
              ? "another program took port " + port() + ": run again"
              : this
                  + " did not start (it must be Redis 6.2 or later, or Valkey): "
                  + log.lastLine());
    }
  }

  synchronized void kill() {
    meantToRun = false;
    if (!log.hasEnded()) {
      killer.run();
    }
  }

  void awaitEnd() {
    log.awaitEnd();
  }

  /** Kills the server for good. */
  synchronized void retire() {
    retired = true;
    kill();
  }

  boolean isMeantToRun() {
    return meantToRun;
  }

  boolean foundPortTaken() {
    return log.portTaken();
  }

  synchronized Optional<String> unexpectedDeath() {
    return meantToRun && log.hasEnded()
        ? Optional.of(this + " died; its last output was: " + log.lastLine())
        : Optional.empty();
  }

  /** Its name among Sentinels or cluster nodes. */
  String id() {
    return "%040x".formatted(port());
  }

  int port() {
    return port.number();
  }

  @Override
  public Role role() {
    return role;
  }

  @Override
  public URI uri() {
    return URI.create("redis://" + Port.HOST + ":" + port());
  }

  @Override
  public boolean isKnownAs(String host, int port) {
    // A cluster node that has not learnt its own address yet leaves the host empty.
    return port == port() && (host.equals(Port.HOST) || host.isEmpty());
  }

  @Override
  public <T> T call(Function<Jedis, T> commands) {
    try (Jedis redis = new Jedis(new HostAndPort(Port.HOST, port()), CLIENT)) {
      return commands.apply(redis);
    } catch (JedisConnectionException e) {
      throw new TestbedException(
          unexpectedDeath().orElse(this + " does not answer: " + e.getMessage()), e);
    }
  }

  @Override
  public String toString() {
    return "the Redis server on port " + port();
  }
}
