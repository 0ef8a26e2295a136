package dev.lockbench.impls.redisson;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.impls.clients.Library;
import dev.lockbench.impls.clients.Settings;
import java.util.concurrent.CompletableFuture;
import org.redisson.config.BaseMasterSlaveServersConfig;
import org.redisson.config.Config;
import org.redisson.config.Credentials;

/** Redisson's configuration for each topology, at its defaults. */
final class RedissonSetup {
  private RedissonSetup() {}

  static Traits traits() {
    return Traits.defaults()
        .withTopologies(Topology.SINGLE, Topology.REPLICATED, Topology.SENTINEL, Topology.CLUSTER)
        .withNote(Library.REDISSON.nameAndVersion())
        .withNote("In trials: one Netty thread, one executor thread, one idle connection a node");
  }

  /** Light clients keep the pools' maximum: below 10, Redisson shares connections differently. */
  static Config config(Settings settings) {
    Endpoints redis = settings.redis();
    var config = new Config();
    redis.username().ifPresent(config::setUsername);
    redis.password().ifPresent(config::setPassword);
    if (redis.topology() == Topology.SENTINEL) {
      logInToSentinels(config, settings.forSentinels().redis());
    }
    if (settings.light()) {
      config.setNettyThreads(1).setThreads(1);
    }
    String[] addresses =
        redis.nodes().stream()
            .map(node -> node.getScheme() + "://" + node.getRawAuthority())
            .toArray(String[]::new);
    int database = settings.database();
    switch (redis.topology()) {
      case SINGLE, QUORUM -> {
        var server = config.useSingleServer().setAddress(addresses[0]).setDatabase(database);
        if (settings.light()) {
          server.setConnectionMinimumIdleSize(1);
        }
      }
      case REPLICATED ->
          sizePools(
              config.useReplicatedServers().addNodeAddress(addresses).setDatabase(database),
              settings);
      case SENTINEL ->
          sizePools(
              config
                  .useSentinelServers()
                  .setMasterName(redis.masterName().orElseThrow())
                  .addSentinelAddress(addresses)
                  .setDatabase(database),
              settings);
      case CLUSTER -> sizePools(config.useClusterServers().addNodeAddress(addresses), settings);
    }
    return config;
  }

  /** A resolver's login goes to every server; the plain one is kept from the Sentinels. */
  private static void logInToSentinels(Config config, Endpoints sentinels) {
    if (sentinels.password().isPresent()) {
      var login = new Credentials(sentinels.username().orElse(null), sentinels.password().get());
      config.setCredentialsResolver(address -> CompletableFuture.completedFuture(login));
    }
  }

  private static void sizePools(BaseMasterSlaveServersConfig<?> servers, Settings settings) {
    if (settings.light()) {
      servers.setMasterConnectionMinimumIdleSize(1).setSlaveConnectionMinimumIdleSize(1);
    }
  }
}
