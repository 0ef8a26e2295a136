package dev.lockbench.impls.clients;

import java.util.Set;
import java.util.stream.Collectors;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.RedisSentinelClient;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisAccessControlException;

/** Jedis's configuration objects, at its defaults. */
public record JedisSetup(Settings settings) {
  private Set<HostAndPort> nodes() {
    return settings.redis().nodes().stream()
        .map(node -> new HostAndPort(node.getHost(), node.getPort()))
        .collect(Collectors.toSet());
  }

  private HostAndPort firstNode() {
    return new HostAndPort(settings.redis().host(), settings.redis().port());
  }

  public DefaultJedisClientConfig.Builder client() {
    var config = withoutLogin().database(settings.database());
    settings.redis().username().ifPresent(config::user);
    settings.redis().password().ifPresent(config::password);
    return config;
  }

  /** Whether the first node refuses a client that has not logged in. */
  boolean needsLogin() {
    try (var node = new Jedis(firstNode(), withoutLogin().serverDefaultProtocol().build())) {
      node.ping();
      return false;
    } catch (JedisAccessControlException refused) {
      return true;
    }
  }

  private DefaultJedisClientConfig.Builder withoutLogin() {
    var config = DefaultJedisClientConfig.builder();
    return settings.tls() ? config.sslOptions(SslOptions.defaults()) : config;
  }

  /** The pooled client for the topology. */
  public UnifiedJedis open() {
    var config = client();
    return switch (settings.redis().topology()) {
      case SINGLE, REPLICATED, QUORUM -> openFirstNode(config);
      case SENTINEL ->
          RedisSentinelClient.builder()
              .masterName(settings.redis().masterName().orElseThrow())
              .sentinels(nodes())
              .sentinelClientConfig(new JedisSetup(settings.forSentinels()).client().build())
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
