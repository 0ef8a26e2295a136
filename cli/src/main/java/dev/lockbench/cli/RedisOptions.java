package dev.lockbench.cli;

import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.TestbedException;
import dev.lockbench.testbed.Testbeds;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the Redis servers come from. */
final class RedisOptions {
  @Option(
      names = "--redis",
      paramLabel = "local|docker|URL[,URL...]",
      description = "Where Redis comes from.")
  private @Nullable String redis;

  @Option(
      names = "--redis-server",
      paramLabel = "PATH",
      description = "The redis-server or valkey-server program to start.")
  private @Nullable Path server;

  Testbed open() {
    if (redis != null && !redis.equals("local")) {
      throw new TestbedException("only --redis local is supported");
    }
    return server == null ? Testbeds.local() : Testbeds.local(server);
  }
}
