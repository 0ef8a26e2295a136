package dev.lockbench.fencedqueue;

import dev.lockbench.fencedqueue.driver.Address;
import java.time.Duration;
import java.util.Optional;

/** Which server has each key. Only {@link #connect} blocks. */
interface Masters {
  /** Finds out for the first time, and returns the master if there is only one. */
  Optional<Address> connect(Duration timeout);

  Address masterOf(String key);

  /** A request failed, so the answer may be out of date. */
  default void suspect() {}

  default void close() {}

  record Fixed(Address master) implements Masters {
    @Override
    public Optional<Address> connect(Duration timeout) {
      return Optional.of(master);
    }

    @Override
    public Address masterOf(String key) {
      return master;
    }
  }
}
