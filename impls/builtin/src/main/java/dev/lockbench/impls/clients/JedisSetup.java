package dev.lockbench.impls.clients;

import java.util.Set;
import java.util.stream.Collectors;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.RedisSentinelClient;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.UnifiedJedis;

/** Jedis's configuration objects, at its defaults. */
public record JedisSetup(Settings settings) {
  public Set<HostAndPort> nodes() {
    return settings.redis().nodes().stream()
        .map(node -> new HostAndPort(node.getHost(), node.getPort()))
        .collect(Collectors.toSet());
  }

  public HostAndPort firstNode() {
    return new HostAndPort(settings.redis().host(), settings.redis().port());
  }

  public DefaultJedisClientConfig.Builder client() {
    var config = sentinelClient().database(settings.database());
    settings.redis().username().ifPresent(config::user);
    settings.redis().password().ifPresent(config::password);
    return config;
  }

  public DefaultJedisClientConfig.Builder sentinelClient() {
    var config = DefaultJedisClientConfig.builder();
    return settings.tls() ? config.sslOptions(SslOptions.defaults()) : config;
  }

  /** The pooled client for the topology. */
  public UnifiedJedis open(DefaultJedisClientConfig.Builder config) {
    return switch (settings.redis().topology()) {
      case SINGLE, REPLICATED, QUORUM -> openFirstNode(config);
      case SENTINEL ->
          RedisSentinelClient.builder()
              .masterName(settings.redis().masterName().orElseThrow())
              .sentinels(nodes())
              .sentinelClientConfig(sentinelClient().build())
              .clientConfig(config.build())
              .poolConfig(pool())
              .build();
      case CLUSTER ->
          RedisClusterClient.builder()
              .nodes(nodes())
              .clientConfig(config.build())
              .poolConfig(pool())
              .build();
    };
  }

  RedisClient openFirstNode(DefaultJedisClientConfig.Builder config) {
    return RedisClient.builder()
        .hostAndPort(firstNode())
        .clientConfig(config.build())
        .poolConfig(pool())
        .build();
  }

  private ConnectionPoolConfig pool() {
    var pool = new ConnectionPoolConfig();
    pool.setJmxEnabled(!settings.light());
    return pool;
  }
}
