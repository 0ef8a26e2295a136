package dev.lockbench.impls.clients;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.SetArgs;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.sync.RedisCommands;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The commands over one shared Lettuce connection, which reconnects and resends by itself. */
final class LettuceCommands implements Commands {
  private final LettuceSetup setup;
  private final RedisClient client;
  private volatile @Nullable RedisCommands<String, String> shared;

  // WAIT blocks its connection, and if resent on a new one it confirms nothing.
  private final RedisClient neverReconnecting;
  private final Queue<StatefulRedisConnection<String, String>> idleForWait =
      new ConcurrentLinkedQueue<>();

  LettuceCommands(Settings settings, @Nullable Duration timeout) {
    setup = new LettuceSetup(settings);
    RedisURI uri = LettuceSetup.uri(settings);
    if (timeout != null) {
      uri.setTimeout(timeout);
    }
    client = RedisClient.create(setup.resources(), uri);
    neverReconnecting = RedisClient.create(setup.resources(), uri);
    neverReconnecting.setOptions(ClientOptions.builder().autoReconnect(false).build());
  }

  @Override
  public synchronized void connect() {
    if (shared == null) {
      shared = client.connect().sync();
    }
  }

  private RedisCommands<String, String> redis() {
    while (shared == null) {
      connect();
    }
    return shared;
  }

  @Override
  @SuppressWarnings("deprecation") // The old command is the point of the recipe.
  public boolean setnx(String key, String value) {
    return redis().setnx(key, value);
  }

  @Override
  public boolean setNx(String key, String value, Duration expiry) {
    return redis().set(key, value, nx(expiry)) != null;
  }

  @Override
  public OptionalLong setNxThenWait(
      String key, String value, Duration expiry, int replicas, Duration timeout) {
    StatefulRedisConnection<String, String> connection = connectionForWait();
    try {
      return connection.sync().set(key, value, nx(expiry)) == null
          ? OptionalLong.empty()
          : OptionalLong.of(connection.sync().waitForReplication(replicas, timeout.toMillis()));
    } finally {
      idleForWait.add(connection);
    }
  }

  private StatefulRedisConnection<String, String> connectionForWait() {
    StatefulRedisConnection<String, String> idle;
    while ((idle = idleForWait.poll()) != null) {
      if (idle.isOpen()) {
        return idle;
      }
      idle.close();
    }
    return neverReconnecting.connect();
  }

  private static SetArgs nx(Duration expiry) {
    SetArgs nx = SetArgs.Builder.nx();
    return expiry.toMillisPart() == 0 ? nx.ex(expiry.toSeconds()) : nx.px(expiry.toMillis());
  }

  @Override
  public @Nullable String get(String key) {
    return redis().get(key);
  }

  @Override
  @SuppressWarnings("deprecation") // The old command is the point of the recipe.
  public @Nullable String getset(String key, String value) {
    return redis().getset(key, value);
  }

  @Override
  public void expire(String key, long seconds) {
    redis().expire(key, seconds);
  }

  @Override
  public void pexpire(String key, long millis) {
    redis().pexpire(key, millis);
  }

  @Override
  public void del(String key) {
    redis().del(key);
  }

  @Override
  public long incr(String key) {
    return redis().incr(key);
  }

  @Override
  public void eval(String script, String key, String argument) {
    redis().eval(script, ScriptOutputType.INTEGER, new String[] {key}, argument);
  }

  @Override
  public void close() {
    try (setup;
        neverReconnecting) {
      client.shutdown();
    }
  }
}
