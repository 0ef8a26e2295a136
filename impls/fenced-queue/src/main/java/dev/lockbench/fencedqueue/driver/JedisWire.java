package dev.lockbench.fencedqueue.driver;

import dev.lockbench.fencedqueue.driver.Driver.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLSocket;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.Protocol;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.util.RedisOutputStream;
import redis.clients.jedis.util.SafeEncoder;

/** A Jedis connection on which several threads can have commands under way. */
final class JedisWire implements Wire {
  /** Going to sleep and being woken can take as long as a reply this quick does. */
  private static final long QUICK = Duration.ofNanos(150_000).toNanos();

  private final JedisConnection connection;

  /** Not the connection's own stream, which its reading would flush from another thread. */
  private final RedisOutputStream requests;

  /** Done when the replies to all that was sent have been read. Guarded by this. */
  private CompletableFuture<@Nullable Void> lastTurn = CompletableFuture.completedFuture(null);

  /** Used only by the thread whose turn it is to read. */
  private boolean lastWasQuick;

  JedisWire(JedisConnection connection) {
    this.connection = connection;
    try {
      this.requests = new RedisOutputStream(connection.socket().getOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public List<?> exchange(List<String[]> commands, Duration timeout) {
    long deadline = System.nanoTime() + timeout.toNanos();
    var turn = new CompletableFuture<@Nullable Void>();
    try {
      Replies.await(send(commands, turn), deadline);
      List<Object> replies = read(commands.size(), deadline);
      turn.complete(null);
      return replies;
    } catch (IOException | ExecutionException | TimeoutException | RuntimeException e) {
      // Replies are matched by their order, so nobody may read after a gap.
      turn.completeExceptionally(e);
      throw new JedisConnectionException(e);
    }
  }

  /** Returns the turn before this one. */
  private synchronized CompletableFuture<?> send(
      List<String[]> commands, CompletableFuture<@Nullable Void> turn) throws IOException {
    CompletableFuture<?> before = lastTurn;
    lastTurn = turn;
    for (String[] command : commands) {
      var arguments = new CommandArguments(Protocol.Command.valueOf(command[0]));
      for (int i = 1; i < command.length; i++) {
        arguments.add(command[i]);
      }
      Protocol.sendCommand(requests, arguments);
    }
    requests.flush();
    return before;
  }

  private List<Object> read(int count, long deadline) throws IOException {
    long start = System.nanoTime();
    if (lastWasQuick && count == 1) {
      pollUntil(start + QUICK);
    }
    // A timeout of zero is none.
    long millis = Math.max(1, TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime()));
    connection.setSoTimeout(Math.toIntExact(millis));
    List<Object> replies = new ArrayList<>(count);
    for (Object reply : connection.getMany(count)) {
      replies.add(
          reply instanceof JedisDataException error
              ? new ErrorReply(String.valueOf(error.getMessage()))
              : SafeEncoder.encodeObject(reply));
    }
    // Where there are batches, other threads have more use for the processor.
    lastWasQuick = count == 1 && System.nanoTime() - start < QUICK;
    return replies;
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on yielding.
  private void pollUntil(long end) throws IOException {
    // A TLS socket does not tell of bytes that it has yet to decrypt.
    if (!(connection.socket() instanceof SSLSocket)) {
      InputStream replies = connection.socket().getInputStream();
      while (replies.available() == 0 && System.nanoTime() - end < 0) {
        Thread.yield();
      }
    }
  }

  @Override
  public void close() {
    connection.cut();
  }
}
