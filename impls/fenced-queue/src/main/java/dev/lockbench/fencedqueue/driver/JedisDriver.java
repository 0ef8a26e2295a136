package dev.lockbench.fencedqueue.driver;

import java.time.Duration;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.util.JedisClusterCRC16;

/** Connections from Jedis. The faster driver: a calling thread does its own I/O. */
public final class JedisDriver implements Driver {
  private final JedisClientConfig config;

  /** For a server without password or TLS. */
  public JedisDriver() {
    this(DefaultJedisClientConfig.builder().build());
  }

  /** Uses all of this configuration but its timeouts. */
  public JedisDriver(JedisClientConfig config) {
    this.config = config;
  }

  @Override
  public Wire open(Address server, Duration timeout) {
    return new JedisWire(JedisConnection.open(server, config, timeout));
  }

  @Override
  public Subscription subscribe(
      Address server, String channel, Duration timeout, Subscriber subscriber) {
    var subscription =
        new JedisSubscription(JedisConnection.open(server, config, timeout), channel, subscriber);
    var reader = new Thread(subscription::run, "fenced-queue-listener");
    reader.setDaemon(true);
    reader.start();
    return subscription;
  }

  @Override
  public int slotOf(String key) {
    return JedisClusterCRC16.getSlot(key);
  }
}
