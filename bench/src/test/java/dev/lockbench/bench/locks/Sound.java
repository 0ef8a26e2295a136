package dev.lockbench.bench.locks;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.params.SetParams;

/** SET NX PX and a compare-and-delete script: four commands, counting those in the script. */
public class Sound implements LockStrategy {
  private static final String RELEASE =
      "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

  @Override
  public LockClient connect(Endpoints endpoints) {
    RedisClient redis = RedisClient.create(endpoints.uri());
    return new LockClient() {
      @Override
      public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws Exception {
        long end = System.nanoTime() + wait.toNanos();
        Optional<Hold> hold = attempt(redis, key, lease);
        while (hold.isEmpty() && traits().waits() && System.nanoTime() - end < 0) {
          Thread.sleep(1);
          hold = attempt(redis, key, lease);
        }
        return hold;
      }

      @Override
      public void close() {
        redis.close();
      }
    };
  }

  Optional<Hold> attempt(RedisClient redis, String key, Duration lease) {
    String owner = UUID.randomUUID().toString();
    return Optional.ofNullable(redis.set(key, owner, new SetParams().nx().px(lease.toMillis())))
        .map(granted -> () -> redis.eval(RELEASE, List.of(key), List.of(owner)));
  }
}
