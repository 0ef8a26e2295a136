package dev.lockbench.fencedqueue.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Connection;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.DefaultJedisSocketFactory;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.exceptions.JedisException;

/** A Jedis connection that stays closed, where Jedis's own would open a socket with no login. */
final class JedisConnection extends Connection {
  private final OneSocket sockets;

  private JedisConnection(OneSocket sockets, JedisClientConfig config) {
    super(sockets, config);
    this.sockets = sockets;
  }

  static JedisConnection open(Address server, JedisClientConfig config, Duration timeout) {
    JedisClientConfig timed =
        DefaultJedisClientConfig.builder()
            .from(config)
            .timeoutMillis(Math.toIntExact(timeout.toMillis()))
            .build();
    return new JedisConnection(new OneSocket(server, timed), timed);
  }

  Socket socket() {
    return Objects.requireNonNull(sockets.socket);
  }

  /** Unlike {@code close}, this sends nothing that is still buffered. */
  void cut() {
    try {
      // Closing a TLS socket waits for the peer's last words, for as long as a read may take.
      socket().setSoTimeout(1);
    } catch (SocketException closedAlready) {
      return;
    }
    try {
      forceDisconnect();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class OneSocket extends DefaultJedisSocketFactory {
    private volatile @Nullable Socket socket;

    OneSocket(Address server, JedisClientConfig config) {
      super(new HostAndPort(server.host(), server.port()), config);
    }

    @Override
    public Socket createSocket() {
      if (socket != null) {
        throw new JedisException("the connection is closed");
      }
      Socket created = super.createSocket();
      socket = created;
      return created;
    }
  }
}
