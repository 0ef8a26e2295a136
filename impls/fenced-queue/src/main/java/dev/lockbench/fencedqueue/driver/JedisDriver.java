package dev.lockbench.fencedqueue.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.Connection;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.DefaultJedisSocketFactory;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.JedisPubSub;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.exceptions.JedisException;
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
    return new JedisWire(connect(server, timeout));
  }

  @Override
  public Subscription subscribe(
      Address server, String channel, Duration timeout, Subscriber subscriber) {
    var subscription = new JedisSubscription(connect(server, timeout), channel, subscriber);
    var reader = new Thread(subscription::read, "fenced-queue-listener");
    reader.setDaemon(true);
    reader.start();
    return subscription;
  }

  @Override
  public int slotOf(String key) {
    return JedisClusterCRC16.getSlot(key);
  }

  private Connection connect(Address server, Duration timeout) {
    JedisClientConfig timed =
        DefaultJedisClientConfig.builder()
            .from(config)
            .timeoutMillis(Math.toIntExact(timeout.toMillis()))
            .blockingSocketTimeoutMillis(0)
            .build();
    return new Connection(new OneSocket(server, timed), timed);
  }

  /** Using a closed connection makes Jedis open another socket, without login or database. */
  private static final class OneSocket extends DefaultJedisSocketFactory {
    private volatile boolean used;

    OneSocket(Address server, JedisClientConfig config) {
      super(new HostAndPort(server.host(), server.port()), config);
    }

    @Override
    public Socket createSocket() {
      if (used) {
        throw new JedisException("the connection is closed");
      }
      used = true;
      return super.createSocket();
    }
  }

  /** Unlike {@code close}, this sends nothing that is still buffered. */
  private static void cut(Connection connection) {
    try {
      connection.forceDisconnect();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private record JedisWire(Connection connection) implements Wire {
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
      cut(connection);
    }
  }

  private static final class JedisSubscription extends JedisPubSub implements Subscription {
    private final Connection connection;
    private final Subscriber subscriber;
    private final String channel;

    JedisSubscription(Connection connection, String channel, Subscriber subscriber) {
      this.channel = channel;
      this.connection = connection;
      this.subscriber = subscriber;
    }

    void read() {
      try {
        proceed(connection, channel);
      } catch (JedisException ended) {
        // The usual way out: either side closed the connection.
      } finally {
        close();
        subscriber.onClosed();
      }
    }

    @Override
    public void onSubscribe(String channel, int subscriptions) {
      subscriber.onAlive();
    }

    /** Jedis's own ping fails if the answer comes before it has noted the question. */
    @Override
    public void probe() {
      subscribe(channel);
    }

    @Override
    public void onMessage(String channel, String message) {
      subscriber.onMessage(message);
    }

    @Override
    public void close() {

      cut(connection);
    }
  }
}
