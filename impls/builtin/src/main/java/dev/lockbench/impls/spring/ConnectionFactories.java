package dev.lockbench.impls.spring;

import dev.lockbench.api.Endpoints;
import dev.lockbench.impls.clients.LettuceSetup;
import dev.lockbench.impls.clients.Settings;
import org.springframework.data.redis.connection.RedisClusterConfiguration;
import org.springframework.data.redis.connection.RedisConfiguration;
import org.springframework.data.redis.connection.RedisConfiguration.WithAuthentication;
import org.springframework.data.redis.connection.RedisConfiguration.WithDatabaseIndex;
import org.springframework.data.redis.connection.RedisPassword;
import org.springframework.data.redis.connection.RedisSentinelConfiguration;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.RedisStaticMasterReplicaConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** Spring Data's connection factory for each topology. */
final class ConnectionFactories {
  private ConnectionFactories() {}

  static LettuceConnectionFactory create(Settings settings, LettuceSetup lettuce) {
    RedisConfiguration servers = servers(settings);
    if (servers instanceof WithAuthentication login) {
      settings.redis().username().ifPresent(login::setUsername);
      settings.redis().password().map(RedisPassword::of).ifPresent(login::setPassword);
    }
    if (servers instanceof WithDatabaseIndex indexed) {
      indexed.setDatabase(settings.database());
    }
    var client =
        LettuceClientConfiguration.builder()
            .clientResources(lettuce.resources())
            .commandTimeout(LettuceSetup.TIMEOUT);
    if (settings.tls()) {
      client.useSsl();
    }
    var factory = new LettuceConnectionFactory(servers, client.build());
    factory.setEagerInitialization(true);
    return factory;
  }

  private static RedisConfiguration servers(Settings settings) {
    Endpoints redis = settings.redis();
    return switch (redis.topology()) {
      case SINGLE, QUORUM -> new RedisStandaloneConfiguration(redis.host(), redis.port());
      case REPLICATED -> {
        var servers = new RedisStaticMasterReplicaConfiguration(redis.host(), redis.port());
        redis.nodes().stream()
            .skip(1)
            .forEach(node -> servers.addNode(node.getHost(), node.getPort()));
        yield servers;
      }
      case SENTINEL -> {
        var servers = new RedisSentinelConfiguration().master(redis.masterName().orElseThrow());
        redis.nodes().forEach(node -> servers.sentinel(node.getHost(), node.getPort()));
        Endpoints sentinels = settings.forSentinels().redis();
        sentinels.username().ifPresent(servers::setSentinelUsername);
        sentinels.password().ifPresent(servers::setSentinelPassword);
        yield servers;
      }
      case CLUSTER -> {
        var servers = new RedisClusterConfiguration();
        redis.nodes().forEach(node -> servers.clusterNode(node.getHost(), node.getPort()));
        yield servers;
      }
    };
  }
}
