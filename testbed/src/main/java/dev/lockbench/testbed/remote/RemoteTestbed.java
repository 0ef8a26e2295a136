package dev.lockbench.testbed.remote;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node.Role;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.TestbedException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import redis.clients.jedis.exceptions.JedisDataException;

/** The user's own Redis, in the one layout that it has. */
public final class RemoteTestbed implements Testbed {
  private final RemoteDeployment servers;
  private final String description;

  /**
   * @param fallbackPassword for URLs that have none
   */
  public RemoteTestbed(String urls, Optional<String> fallbackPassword) {
    List<RedisUrl> parsed = RedisUrl.parseAll(urls, fallbackPassword);
    try {
      servers = Discovery.of(parsed);
      servers.inRole(Role.MASTER).forEach(master -> master.run(redis -> redis.scan("0")));
    } catch (JedisDataException e) {
      throw new TestbedException(
          "the Redis user needs SCAN, and CLUSTER SLOTS or SENTINEL where they apply: "
              + e.getMessage(),
          e);
    }
    description =
        Greeting.from(servers.inRole(Role.MASTER).get(0)).product()
            + ", "
            + label(servers.layout())
            + " at "
            + parsed.stream().map(url -> url.address().toString()).collect(Collectors.joining(","));
  }

  @Override
  public Deployment deploy(Layout layout, int masters) {
    if (layout != servers.layout()) {
      throw new TestbedException(
          "the Redis at --redis is "
              + label(servers.layout())
              + ", and this needs "
              + label(layout)
              + ": give such a Redis, or use --redis local");
    }
    if (layout == Layout.QUORUM && masters != servers.masters().size()) {
      throw new TestbedException(
          "this lock needs "
              + masters
              + " masters, and --redis has "
              + servers.masters().size()
              + ": give one URL for each");
    }
    return servers;
  }

  private static String label(Layout layout) {
    return layout.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public boolean ownsServers() {
    return false;
  }

  @Override
  public Optional<Layout> fixedLayout() {
    return Optional.of(servers.layout());
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public void close() {}
}
