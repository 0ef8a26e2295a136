package dev.lockbench.bench.locks;

import dev.lockbench.api.Hold;
import java.time.Duration;
import java.util.Optional;
import redis.clients.jedis.RedisClient;

/** Grants 5 ms whatever the lease, and says so. */
public final class ShortLived extends Sound {
  private static final Duration LIFE = Duration.ofMillis(5);

  @Override
  Optional<Hold> attempt(RedisClient redis, String key, Duration lease) {
    long end = System.nanoTime() + LIFE.toNanos();
    return super.attempt(redis, key, LIFE)
        .map(
            hold ->
                new Hold() {
                  @Override
                  public void release() throws Exception {
                    hold.release();
                  }

                  @Override
                  public Optional<Duration> remaining() {
                    return Optional.of(Duration.ofNanos(Math.max(0, end - System.nanoTime())));
                  }
                });
  }
}
