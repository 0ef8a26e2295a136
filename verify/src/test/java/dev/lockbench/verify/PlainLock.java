package dev.lockbench.verify;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import java.time.Duration;
import java.util.Optional;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.params.SetParams;

/** With the param "forever" its key has no expiry, so that a crash leaves it taken. */
public class PlainLock implements LockStrategy {
  @Override
  public Traits traits() {
    return Traits.defaults().withoutWaiting();
  }

  @Override
  public LockClient connect(Endpoints endpoints) {
    RedisClient redis = RedisClient.create(endpoints.uri());
    return new LockClient() {
      @Override
      public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) {
        SetParams absent = SetParams.setParams().nx();
        boolean forever = endpoints.params().containsKey("forever");
        return Optional.ofNullable(
                redis.set(key, "1", forever ? absent : absent.px(lease.toMillis())))
            .map(ok -> () -> redis.del(key));
      }

      @Override
      public void close() {
        redis.close();
      }
    };
  }
}
