import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import java.time.Duration;
import java.util.Optional;
import redis.clients.jedis.RedisClient;

/** Plugs in the OrderLock beside it: {@code lockbench verify OrderLockStrategy.java}. */
public final class OrderLockStrategy implements LockStrategy {
  @Override
  public Traits traits() {
    return Traits.defaults().withoutWaiting();
  }

  @Override
  public LockClient connect(Endpoints endpoints) {
    RedisClient redis = RedisClient.create(endpoints.uri());
    OrderLock lock = new OrderLock(redis);
    return new LockClient() {
      @Override
      public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) {
        return lock.tryLock(key, lease).map(ticket -> () -> lock.unlock(key, ticket));
      }

      @Override
      public void close() {
        redis.close();
      }
    };
  }
}
