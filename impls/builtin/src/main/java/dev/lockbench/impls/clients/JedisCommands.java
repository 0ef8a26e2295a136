package dev.lockbench.impls.clients;

import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.params.SetParams;

/** The commands over Jedis's pooled client. */
final class JedisCommands implements Commands {
  private final RedisClient jedis;

  JedisCommands(Settings settings, @Nullable Duration timeout) {
    var setup = new JedisSetup(settings);
    var config = setup.client();
    if (timeout != null) {
      config.timeoutMillis(Math.toIntExact(timeout.toMillis()));
    }
    jedis = setup.openFirstNode(config);
  }

  @Override
  public void connect() {
    jedis.getPool().getResource().close();
  }

  @Override
  @SuppressWarnings("deprecation") // The old command is the point of the recipe.
  public boolean setnx(String key, String value) {
    return jedis.setnx(key, value) == 1;
  }

  @Override
  public boolean setNx(String key, String value, Duration expiry) {
    return jedis.set(key, value, nx(expiry)) != null;
  }

  @Override
  public OptionalLong setNxThenWait(
      String key, String value, Duration expiry, int replicas, Duration timeout) {
    try (var connection = new Jedis(jedis.getPool().getResource())) {
      return connection.set(key, value, nx(expiry)) == null
          ? OptionalLong.empty()
          : OptionalLong.of(connection.waitReplicas(replicas, timeout.toMillis()));
    }
  }

  private static SetParams nx(Duration expiry) {
    SetParams nx = SetParams.setParams().nx();
    return expiry.toMillisPart() == 0 ? nx.ex(expiry.toSeconds()) : nx.px(expiry.toMillis());
  }

  @Override
  public @Nullable String get(String key) {
    return jedis.get(key);
  }

  @Override
  @SuppressWarnings("deprecation") // The old command is the point of the recipe.
  public @Nullable String getset(String key, String value) {
    return jedis.getSet(key, value);
  }

  @Override
  public void expire(String key, long seconds) {
    jedis.expire(key, seconds);
  }

  @Override
  public void pexpire(String key, long millis) {
    jedis.pexpire(key, millis);
  }

  @Override
  public void del(String key) {
    jedis.del(key);
  }

  @Override
  public long incr(String key) {
    return jedis.incr(key);
  }

  @Override
  public void eval(String script, String key, String argument) {
    jedis.eval(script, 1, key, argument);
  }

  @Override
  public void close() {
    jedis.close();
  }
}
