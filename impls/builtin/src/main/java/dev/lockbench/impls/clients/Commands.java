package dev.lockbench.impls.clients;

import java.time.Duration;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The commands that the recipes send to one server, whichever library carries them. */
public interface Commands extends AutoCloseable {
  /** For the report. */
  static String note() {
    return "%s, or %s with @lettuce (its command timeout is 2 s, not 60 s). In trials: no pool JMX, one Lettuce I/O thread"
        .formatted(Library.JEDIS.nameAndVersion(), Library.LETTUCE.nameAndVersion());
  }

  /** Commands for the first node. It may be down for now. A null timeout is the default one. */
  static Commands to(Settings settings, @Nullable Duration timeout) {
    return settings.lettuce()
        ? new LettuceCommands(settings, timeout)
        : new JedisCommands(settings, timeout);
  }

  /** Opens a connection now, so that the first command need not. */
  void connect();

  boolean setnx(String key, String value);

  /** SET NX with EX for whole seconds, else with PX. */
  boolean setNx(String key, String value, Duration expiry);

  /**
   * {@link #setNx} and, if that won, WAIT on the same connection.
   *
   * @return how many replicas confirmed, or nothing if the key was taken
   */
  OptionalLong setNxThenWait(
      String key, String value, Duration expiry, int replicas, Duration timeout);

  @Nullable String get(String key);

  @Nullable String getset(String key, String value);

  void expire(String key, long seconds);

  void pexpire(String key, long millis);

  void del(String key);

  long incr(String key);

  void eval(String script, String key, String argument);

  @Override
  void close();
}
