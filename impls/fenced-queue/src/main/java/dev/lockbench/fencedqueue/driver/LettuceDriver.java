package dev.lockbench.fencedqueue.driver;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisChannelHandler;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisCommandExecutionException;
import io.lettuce.core.RedisCommandTimeoutException;
import io.lettuce.core.RedisConnectionStateListener;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisURI;
import io.lettuce.core.TimeoutOptions;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.cluster.SlotHash;
import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.output.ArrayOutput;
import io.lettuce.core.output.CommandOutput;
import io.lettuce.core.output.IntegerOutput;
import io.lettuce.core.protocol.AsyncCommand;
import io.lettuce.core.protocol.Command;
import io.lettuce.core.protocol.CommandArgs;
import io.lettuce.core.protocol.CommandType;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import io.lettuce.core.resource.ClientResources;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Connections from Lettuce, on threads that the application already has and later shuts down. */
@SuppressWarnings("FutureReturnValueIgnored") // Closing and probing are not waited for.
public final class LettuceDriver implements Driver {
  private final ClientResources resources;
  private final ClientOptions options;
  private final RedisURI login;

  /**
   * Uses Lettuce's default options.
   *
   * @param login gives the credentials, TLS and database; its address is not used
   */
  public LettuceDriver(ClientResources resources, RedisURI login) {
    this(resources, login, ClientOptions.create());
  }

  /** Uses all of these options but their timeouts and reconnecting. */
  public LettuceDriver(ClientResources resources, RedisURI login, ClientOptions options) {
    this.resources = resources;
    this.options = options;
    this.login = login;
  }

  @Override
  public Wire open(Address server, Duration timeout) {
    return new LettuceWire(client(server, timeout).connect());
  }

  @Override
  public Subscription subscribe(
      Address server, String channel, Duration timeout, Subscriber subscriber) {
    var connection = client(server, timeout).connectPubSub();
    var subscription = new LettuceSubscription(connection, subscriber);
    connection.addListener((RedisConnectionStateListener) subscription);
    connection.addListener((RedisPubSubAdapter<String, String>) subscription);
    subscription.report(connection.async().subscribe(channel).toCompletableFuture());
    return subscription;
  }

  @Override
  public int slotOf(String key) {
    return SlotHash.getSlot(key.getBytes(StandardCharsets.UTF_8));
  }

  /** A client on shared resources owns nothing but its connection, so it needs no shutdown. */
  private RedisClient client(Address server, Duration timeout) {
    RedisURI uri =
        RedisURI.Builder.redis(server.host(), server.port())
            .withSsl(login)
            .withAuthentication(login)
            .withDatabase(login.getDatabase())
            .withTimeout(timeout)
            .build();
    RedisClient client = RedisClient.create(resources, uri);
    client.setOptions(
        options
            .mutate()
            .autoReconnect(false)
            .timeoutOptions(TimeoutOptions.create())
            .socketOptions(options.getSocketOptions().mutate().connectTimeout(timeout).build())
            .build());
    return client;
  }

  private record LettuceWire(StatefulRedisConnection<String, String> connection) implements Wire {
    @Override
    public List<?> exchange(List<String[]> commands, Duration timeout) {
      long deadline = System.nanoTime() + timeout.toNanos();
      List<AsyncCommand<String, String, ?>> sent = new ArrayList<>(commands.size());
      for (String[] command : commands) {
        var arguments = new CommandArgs<>(StringCodec.UTF8);
        for (int i = 1; i < command.length; i++) {
          arguments.addValue(command[i]);
        }
        CommandOutput<String, String, ?> output =
            command[0].startsWith("EVAL")
                ? new IntegerOutput<>(StringCodec.UTF8)
                : new ArrayOutput<>(StringCodec.UTF8);
        sent.add(
            new AsyncCommand<>(new Command<>(CommandType.valueOf(command[0]), output, arguments)));
      }
      connection.dispatch(sent);
      List<@Nullable Object> replies = new ArrayList<>(sent.size());
      sent.forEach(command -> replies.add(replyTo(command, deadline)));
      return replies;
    }

    private static @Nullable Object replyTo(CompletableFuture<?> command, long deadline) {
      try {
        return Replies.await(command, deadline);
      } catch (TimeoutException e) {
        throw new RedisCommandTimeoutException(e);
      } catch (ExecutionException e) {
        if (e.getCause() instanceof RedisCommandExecutionException error) {
          return new ErrorReply(String.valueOf(error.getMessage()));
        }
        throw new RedisException(e.getCause());
      }
    }

    @Override
    public void close() {
      connection.closeAsync();
    }
  }

  private static final class LettuceSubscription extends RedisPubSubAdapter<String, String>
      implements Subscription, RedisConnectionStateListener {
    private final StatefulRedisPubSubConnection<String, String> connection;
    private final Subscriber subscriber;

    LettuceSubscription(
        StatefulRedisPubSubConnection<String, String> connection, Subscriber subscriber) {
      this.connection = connection;
      this.subscriber = subscriber;
    }

    void report(CompletableFuture<?> command) {
      command.whenComplete(
          (reply, error) -> {
            if (error == null) {
              subscriber.onAlive();
            } else {
              subscriber.onClosed();
            }
          });
    }

    @Override
    public void probe() {
      report(connection.async().ping().toCompletableFuture());
    }

    @Override
    public void message(String channel, String message) {
      subscriber.onMessage(message);
    }

    @Override
    public void onRedisDisconnected(RedisChannelHandler<?, ?> handler) {
      subscriber.onClosed();
    }

    @Override
    public void close() {
      connection.closeAsync();
    }
  }
}
