package dev.lockbench.bench.worker;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import redis.clients.jedis.Connection;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol;

/**
 * The ceiling: no lock at all, but a PING for the acquire and a PING for the release, sent to all
 * its nodes at once. Serves one thread.
 */
final class TwoPings implements LockClient {
  private static final int TIMEOUT_MILLIS = 60_000;

  private final List<Connection> nodes;

  TwoPings(Endpoints redis) {
    nodes = redis.uris().stream().map(TwoPings::connect).toList();
  }

  private static Connection connect(URI node) {
    return new Jedis(node, TIMEOUT_MILLIS).getConnection();
  }

  @Override
  public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) {
    ping();
    return Optional.of(this::ping);
  }

  private void ping() {
    for (Connection node : nodes) {
      node.sendCommand(Protocol.Command.PING);
      node.getMany(0); // Flushes without waiting for a reply.
    }
    for (Connection node : nodes) {
      node.getOne();
    }
  }

  @Override
  public void close() {
    nodes.forEach(Connection::close);
  }
}
