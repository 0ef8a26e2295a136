import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.SetParams;

/** A lock as it might come up for review. It knows nothing of lockbench, and it has a bug. */
public final class OrderLock {
  private final UnifiedJedis redis;

  public OrderLock(UnifiedJedis redis) {
    this.redis = redis;
  }

  /** The ticket to unlock with, if the order was free. */
  public Optional<String> tryLock(String order, Duration lease) {
    String ticket = UUID.randomUUID().toString();
    SetParams ifFree = SetParams.setParams().nx().px(lease.toMillis());
    return Optional.ofNullable(redis.set("order:" + order, ticket, ifFree)).map(ok -> ticket);
  }

  public void unlock(String order, String ticket) {
    if (ticket.equals(redis.get("order:" + order))) {
      redis.del("order:" + order);
    }
  }
}
