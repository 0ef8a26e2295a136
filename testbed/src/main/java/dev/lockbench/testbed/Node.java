package dev.lockbench.testbed;

import java.net.URI;
import java.util.function.Consumer;
import java.util.function.Function;
import redis.clients.jedis.Jedis;

/** One server. */
public interface Node {
  /** What it was started as. */
  enum Role {
    MASTER,
    REPLICA,
    SENTINEL
  }

  Role role();

  /** Where this machine reaches it: {@code redis[s]://host:port[/db]}, without credentials. */
  URI uri();

  /** Whether other servers mean this one when their replies name that host and port. */
  boolean isKnownAs(String host, int port);

  /** Runs commands on a new, direct connection, closed afterwards. Safe for several threads. */
  <T> T call(Function<Jedis, T> commands);

  /** Like {@link #call}, for commands whose replies don't matter. */
  default void run(Consumer<Jedis> commands) {
    call(
        redis -> {
          commands.accept(redis);
          return redis;
        });
  }
}
