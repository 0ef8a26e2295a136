package dev.lockbench.cli;

import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.TestbedException;
import dev.lockbench.testbed.Testbeds;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the Redis servers come from. */
final class RedisOptions {
  private static final String LOCAL = "local";
  private static final String DOCKER = "docker";

  @Option(
      names = "--redis",
      paramLabel = "WHERE",
      description =
          "local (processes; the default if a server is installed), docker (the default otherwise), or the redis[s]:// URL of your own Redis; for a quorum, several with commas between. "
              + Testbeds.PASSWORD_VARIABLE
              + " can hold the password.")
  private @Nullable String redis;

  @Option(
      names = "--redis-server",
      paramLabel = "PATH",
      description = "The redis-server or valkey-server program to start.")
  private @Nullable Path server;

  @Option(
      names = "--image",
      paramLabel = "IMAGE",
      description = "The Docker image to start (default: " + Testbeds.DEFAULT_IMAGE + ").")
  private @Nullable String image;

  Testbed open() {
    if (redis == null && server == null && image == null) {
      return Testbeds.available();
    }
    String where = Objects.requireNonNullElse(redis, server == null ? DOCKER : LOCAL);
    if (server != null && !where.equals(LOCAL)) {
      throw new TestbedException("--redis-server goes with --redis local: leave one of them out");
    }
    if (image != null && !where.equals(DOCKER)) {
      throw new TestbedException("--image goes with --redis docker: leave one of them out");
    }
    return switch (where) {
      case LOCAL -> server == null ? Testbeds.local() : Testbeds.local(server);
      case DOCKER -> Testbeds.docker(Objects.requireNonNullElse(image, Testbeds.DEFAULT_IMAGE));
      default -> Testbeds.at(url(where));
    };
  }

  /** The message does not quote the value, which may be a mistyped URL with a password. */
  private static String url(String where) {
    if (!where.contains("://")) {
      throw new TestbedException(
          "--redis takes local, docker, or a URL that starts with redis:// or rediss://");
    }
    return where;
  }
}
