package dev.lockbench.testbed.remote;

import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.TestbedException;
import dev.lockbench.testbed.Testbeds;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import javax.net.ssl.SSLException;
import redis.clients.jedis.ClientSetInfoConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisDataException;

/** One of the user's servers. */
record RemoteNode(Role role, URI uri, Login login) implements Node {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  /** Another server of the same installation, as a reply names it. */
  RemoteNode sibling(Role role, String host, int port, String database, Login login) {
    // A cluster node leaves the host empty to mean the one it was reached at.
    return new RemoteNode(
        role,
        RedisUrl.address(uri.getScheme(), host.isEmpty() ? uri.getHost() : host, port, database),
        login);
  }

  @Override
  public boolean isKnownAs(String host, int port) {
    return port == uri.getPort()
        && (host.isEmpty()
            || host.equalsIgnoreCase(uri.getHost())
            || !Collections.disjoint(addresses(host), addresses(uri.getHost())));
  }

  private static List<InetAddress> addresses(String host) {
    try {
      return List.of(InetAddress.getAllByName(host));
    } catch (UnknownHostException e) {
      return List.of();
    }
  }

  @Override
  public <T> T call(Function<Jedis, T> commands) {
    try (Jedis redis = connect()) {
      return commands.apply(redis);
    } catch (JedisConnectionException e) {
      throw new TestbedException("cannot reach " + uri + ": " + diagnosis(e), e);
    }
  }

  private Jedis connect() {
    var config =
        DefaultJedisClientConfig.builder()
            .serverDefaultProtocol()
            .clientSetInfoConfig(ClientSetInfoConfig.DISABLED)
            .timeoutMillis((int) TIMEOUT.toMillis());
    login.username().ifPresent(config::user);
    login.password().ifPresent(config::password);
    if (!uri.getPath().isEmpty()) {
      config.database(Integer.parseInt(uri.getPath().substring(1)));
    }
    if (usesTls()) {
      config.sslOptions(SslOptions.defaults());
    }
    try {
      return new Jedis(new HostAndPort(uri.getHost(), uri.getPort()), config.build());
    } catch (JedisDataException e) {
      // Without the cause: a server that does not know AUTH quotes its arguments.
      throw new TestbedException(uri + " " + refusal(String.valueOf(e.getMessage())));
    }
  }

  private static String refusal(String reply) {
    if (reply.startsWith("NOAUTH")) {
      return needsPassword();
    }
    if (reply.contains("without any password configured")) {
      return "has no password: leave it out of the URL and of " + Testbeds.PASSWORD_VARIABLE;
    }
    if (reply.matches("(?i).*(DB index|SELECT).*")) {
      return "has no such database, or this user may not select it: leave the number out of the URL";
    }
    if (reply.startsWith("DENIED")) {
      return "is in protected mode: give it a password";
    }
    return "refused the user or password: check the URL and " + Testbeds.PASSWORD_VARIABLE;
  }

  static String needsPassword() {
    return "needs a password: put it in " + Testbeds.PASSWORD_VARIABLE + " or in the URL";
  }

  private String diagnosis(Throwable failure) {
    Throwable root = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SSLException) {
        return "TLS failed ("
            + cause.getMessage()
            + "); for a private authority, set javax.net.ssl.trustStore in JAVA_TOOL_OPTIONS";
      }
      root = cause;
    }
    String reason = (root.getSuppressed().length > 0 ? root.getSuppressed()[0] : root).getMessage();
    return reason
        + "; check the host and port, and whether it takes "
        + (usesTls() ? "redis://" : "rediss://")
        + " instead";
  }

  private boolean usesTls() {
    return uri.getScheme().equals("rediss");
  }

  @Override
  public String toString() {
    return uri.toString();
  }
}
