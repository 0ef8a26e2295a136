import dev.lockbench.api.Endpoints;
import dev.lockbench.api.JavaLocks;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import java.time.Duration;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.integration.redis.util.RedisLockRegistry;

/** Plugs in a source of java.util.concurrent Locks: {@code lockbench verify RegistryLock.java}. */
public final class RegistryLock implements LockStrategy {
  @Override
  public LockClient connect(Endpoints redis) {
    var connections =
        new LettuceConnectionFactory(
            LettuceConnectionFactory.createRedisConfiguration(redis.uri().toString()),
            LettuceClientConfiguration.builder().commandTimeout(Duration.ofSeconds(2)).build());
    connections.start();
    connections.getConnection().close(); // Connects now, so that the first lock does not.
    var registry = new RedisLockRegistry(connections, "locks", redis.lease());
    return new JavaLocks(
        (key, lease) -> registry.obtain(key),
        () -> {
          registry.destroy();
          connections.destroy();
        });
  }
}
