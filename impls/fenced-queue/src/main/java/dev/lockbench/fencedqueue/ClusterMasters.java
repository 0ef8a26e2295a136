package dev.lockbench.fencedqueue;

import dev.lockbench.fencedqueue.driver.Address;
import dev.lockbench.fencedqueue.driver.Driver;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The masters of a Redis Cluster, by slot. A wrong guess costs one redirection. */
final class ClusterMasters extends Discovery {
  private final Driver driver;
  private final List<Address> seeds;
  private volatile List<Address> nodes;
  private volatile NavigableMap<Integer, Address> byFirstSlot = new TreeMap<>();

  ClusterMasters(Driver driver, List<Address> seeds, Duration timeout, Background background) {
    super(driver, timeout, background);
    this.driver = driver;
    this.seeds = seeds;
    this.nodes = seeds;
  }

  @Override
  public Optional<Address> connect(Duration timeout) {
    discover(timeout);
    return Optional.empty();
  }

  @Override
  public Address masterOf(String key) {
    Map.Entry<Integer, Address> range = byFirstSlot.floorEntry(driver.slotOf(key));
    return range == null ? seeds.get(0) : range.getValue();
  }

  @Override
  List<Address> informants() {
    return nodes;
  }

  @Override
  String[] question() {
    return new String[] {"CLUSTER", "SLOTS"};
  }

  /** Each range is: first slot, last slot, the master, then its replicas. */
  @Override
  void learn(List<?> ranges, Address informant) {
    NavigableMap<Integer, Address> masters = new TreeMap<>();
    Set<Address> known = new LinkedHashSet<>(seeds);
    for (Object element : ranges) {
      List<?> range = (List<?>) element;
      List<Address> servers =
          range.stream()
              .skip(2)
              .map(node -> address((List<?>) node).relativeTo(informant))
              .toList();
      masters.put(((Long) range.get(0)).intValue(), servers.get(0));
      known.addAll(servers);
    }
    byFirstSlot = masters;
    nodes = List.copyOf(known);
  }

  private static Address address(List<?> node) {
    return new Address(Objects.toString(node.get(0), ""), ((Long) node.get(1)).intValue());
  }
}
