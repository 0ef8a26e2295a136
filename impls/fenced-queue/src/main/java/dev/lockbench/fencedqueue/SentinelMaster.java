package dev.lockbench.fencedqueue;

import dev.lockbench.fencedqueue.driver.Address;
import dev.lockbench.fencedqueue.driver.Driver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The master that Sentinels name. It follows their announcements, because a deposed master that is
 * still up goes on granting locks for several seconds.
 */
final class SentinelMaster extends Discovery {
  private final List<Address> sentinels;
  private final String name;
  private final List<Listener> announcements;
  private volatile Address master;

  SentinelMaster(
      Driver driver,
      List<Address> sentinels,
      String name,
      Duration timeout,
      Background background) {
    super(driver, timeout, background);
    this.sentinels = sentinels;
    this.name = name;
    this.master = sentinels.get(0);
    var topic = new Listener.Topic("+switch-master", this::onSwitch, this::suspect, () -> true);
    this.announcements =
        sentinels.stream()
            .map(sentinel -> new Listener(driver, sentinel, topic, timeout, background))
            .toList();
  }

  @Override
  public Optional<Address> connect(Duration timeout) {
    discover(timeout);
    announcements.forEach(Listener::keepAlive);
    return Optional.of(master);
  }

  @Override
  public Address masterOf(String key) {
    announcements.forEach(Listener::keepAlive);
    return master;
  }

  @Override
  List<Address> informants() {
    return sentinels;
  }

  @Override
  String[] question() {
    return new String[] {"SENTINEL", "get-master-addr-by-name", name};
  }

  @Override
  void learn(List<?> answer, Address informant) {
    master = Address.parse(answer.get(0) + ":" + answer.get(1));
  }

  /** The message is: name, old host, old port, new host, new port. */
  private void onSwitch(String message) {
    String[] fields = message.split(" ", 5);
    if (fields[0].equals(name)) {
      master = new Address(fields[3], Integer.parseInt(fields[4]));
    }
  }

  @Override
  public void close() {
    announcements.forEach(Listener::reset);
  }
}
