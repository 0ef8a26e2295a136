package dev.lockbench.testbed;

import dev.lockbench.testbed.docker.DockerHost;
import dev.lockbench.testbed.local.LocalHost;
import dev.lockbench.testbed.owned.OwnedTestbed;
import dev.lockbench.testbed.owned.ServerHost;
import dev.lockbench.testbed.remote.RemoteTestbed;
import java.nio.file.Path;
import java.util.Optional;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** The places that Redis servers can come from. */
public final class Testbeds {
  public static final String DEFAULT_IMAGE = "redis:8";

  /** The environment variable that gives the password for URLs that have none. */
  public static final String PASSWORD_VARIABLE = "LOCKBENCH_REDIS_PASSWORD";

  private static final String NOT_INSTALLED =
      "no redis-server or valkey-server on the PATH: install one (apt install redis-server, dnf install valkey, brew install redis)";

  private Testbeds() {}

  /** Local processes where a server is installed, and otherwise Docker. */
  public static Testbed available() {
    if (LocalHost.installedServer().isPresent() || !hasTestcontainers()) {
      return local();
    }
    return inDocker(
        DockerHost.find(DEFAULT_IMAGE)
            .orElseThrow(() -> new TestbedException(NOT_INSTALLED + " or start Docker")));
  }

  /** Processes of the {@code redis-server} or {@code valkey-server} on the PATH. */
  public static Testbed local() {
    return local(
        LocalHost.installedServer().orElseThrow(() -> new TestbedException(NOT_INSTALLED)));
  }

  /** Processes of this server program. */
  public static Testbed local(Path server) {
    return new OwnedTestbed(new LocalHost(server));
  }

  /** Servers in containers of an image that has {@code sh} and a Redis or Valkey server. */
  public static Testbed docker(String image) {
    if (!hasTestcontainers()) {
      throw new TestbedException(
          "Redis in Docker needs org.testcontainers:testcontainers on the class path");
    }
    return inDocker(
        DockerHost.find(image)
            .orElseThrow(
                () ->
                    new TestbedException(
                        "no Docker engine answers: start one, or set DOCKER_HOST")));
  }

  /**
   * The user's own Redis, from one {@code redis://} or {@code rediss://} URL or several with commas
   * between.
   */
  public static Testbed at(String urls) {
    return new RemoteTestbed(
        urls,
        Optional.ofNullable(System.getenv(PASSWORD_VARIABLE))
            .filter(password -> !password.isEmpty()));
  }

  private static Testbed inDocker(ServerHost host) {
    try {
      return new OwnedTestbed(host);
    } catch (TestbedException e) {
      if (e.getCause() instanceof JedisConnectionException) {
        throw new TestbedException(
            "Redis started in Docker but does not answer on 127.0.0.1: run lockbench on the engine's own machine, or use --redis local",
            e);
      }
      throw e;
    }
  }

  private static boolean hasTestcontainers() {
    return Testbeds.class.getResource("/org/testcontainers/Testcontainers.class") != null;
  }
}
