package dev.lockbench.verify.zoo;

import dev.lockbench.api.Endpoints;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPubSub;
import redis.clients.jedis.exceptions.JedisException;

/** One waiter's subscription to a channel, on a connection and a thread of its own. */
final class Subscription extends JedisPubSub implements AutoCloseable {
  private final CompletableFuture<Boolean> confirmed = new CompletableFuture<>();
  private final Semaphore messages = new Semaphore(0);
  private final Jedis connection;

  Subscription(Endpoints redis) {
    connection = new Jedis(redis.host(), redis.port());
    connection.connect();
  }

  /** Returns once Redis has confirmed it. */
  void listenTo(String channel) throws InterruptedException, ExecutionException, TimeoutException {
    new Thread(
            () -> {
              try {
                connection.subscribe(this, channel);
              } catch (JedisException e) {
                confirmed.completeExceptionally(e);
              }
            })
        .start();
    confirmed.get(1, TimeUnit.SECONDS);
  }

  @Override
  public void onSubscribe(String channel, int channels) {
    confirmed.complete(true);
  }

  @Override
  public void onMessage(String channel, String message) {
    messages.release();
  }

  boolean awaitMessage(Duration limit) throws InterruptedException {
    return messages.tryAcquire(limit.toNanos(), TimeUnit.NANOSECONDS);
  }

  @Override
  public void close() {
    connection.close();
  }
}
