package dev.lockbench.fencedqueue.driver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.util.JedisClusterCRC16;
import redis.clients.jedis.util.SafeEncoder;

/** Connections from Jedis. The faster driver: a calling thread does its own I/O. */
public final class JedisDriver implements Driver {
  private final JedisClientConfig config;

  /** For a server without password or TLS. */
  public JedisDriver() {
    this(DefaultJedisClientConfig.builder().build());
  }

  /** Uses all of this configuration but its timeouts. */
  public JedisDriver(JedisClientConfig config) {
    this.config = config;
  }

  @Override
  public Wire open(Address server, Duration timeout) {
    return new JedisWire(JedisConnection.open(server, config, timeout));
  }

  @Override
  public Subscription subscribe(
      Address server, String channel, Duration timeout, Subscriber subscriber) {
    var subscription =
        new JedisSubscription(JedisConnection.open(server, config, timeout), channel, subscriber);
    var reader = new Thread(subscription::run, "fenced-queue-listener");
    reader.setDaemon(true);
    reader.start();
    return subscription;
  }

  @Override
  public int slotOf(String key) {
    return JedisClusterCRC16.getSlot(key);
  }

  private record JedisWire(JedisConnection connection) implements Wire {
    @Override
    public List<?> exchange(List<String[]> commands, Duration timeout) {

      connection.setSoTimeout(Math.toIntExact(timeout.toMillis()));
      for (String[] command : commands) {
        var arguments = new CommandArguments(Protocol.Command.valueOf(command[0]));
        for (int i = 1; i < command.length; i++) {
          arguments.add(command[i]);
        }
        connection.sendCommand(arguments);
      }
      List<Object> replies = new ArrayList<>(commands.size());
      for (Object reply : connection.getMany(commands.size())) {
        replies.add(
            reply instanceof JedisDataException error
                ? new ErrorReply(String.valueOf(error.getMessage()))
                : SafeEncoder.encodeObject(reply));
      }
      return replies;
    }

    @Override
    public void close() {
      connection.cut();
    }
  }
}
