package dev.lockbench.fencedqueue;

import dev.lockbench.fencedqueue.driver.Address;
import dev.lockbench.fencedqueue.driver.Driver;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;

/** Where Redis is, and which client library reaches it. Addresses are {@code host:port}. */
public final class Servers {
  private final Driver driver;
  private final String description;
  private final BiFunction<Duration, Background, Masters> masters;

  private Servers(
      Driver driver, String description, BiFunction<Duration, Background, Masters> masters) {
    this.driver = driver;
    this.description = description;
    this.masters = masters;
  }

  /** One server, or a managed service's address for its current master. */
  public static Servers single(Driver driver, String address) {
    var master = new Masters.Fixed(Address.parse(address));
    return new Servers(driver, "Redis at " + address, (timeout, background) -> master);
  }

  /**
   * The master that Sentinels know by this name.
   *
   * @param sentinelDriver reaches the Sentinels, which have their own credentials and no database
   */
  public static Servers sentinel(
      Driver driver, String masterName, Driver sentinelDriver, List<String> sentinels) {
    List<Address> addresses = parse(sentinels);
    return new Servers(
        driver,
        "the master " + masterName + " of the Sentinels " + sentinels,
        (timeout, background) ->
            new SentinelMaster(sentinelDriver, addresses, masterName, timeout, background));
  }

  /** The Redis Cluster to which these nodes belong. */
  public static Servers cluster(Driver driver, List<String> nodes) {
    List<Address> addresses = parse(nodes);
    return new Servers(
        driver,
        "the cluster of " + nodes,
        (timeout, background) -> new ClusterMasters(driver, addresses, timeout, background));
  }

  private static List<Address> parse(List<String> addresses) {
    if (addresses.isEmpty()) {
      throw new IllegalArgumentException("no address: give at least one host:port");
    }
    return addresses.stream().map(Address::parse).toList();
  }

  Driver driver() {
    return driver;
  }

  Masters masters(Duration timeout, Background background) {
    return masters.apply(timeout, background);
  }

  @Override
  public String toString() {
    return description;
  }
}
