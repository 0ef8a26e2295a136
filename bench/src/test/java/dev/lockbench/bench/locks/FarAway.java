package dev.lockbench.bench.locks;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;

/** Takes 20 ms longer to grant, as on a server in another region. */
public final class FarAway extends Sound {
  @Override
  public LockClient connect(Endpoints endpoints) {
    LockClient near = super.connect(endpoints);
    return (key, lease, wait) -> {
      Thread.sleep(20);
      return near.tryAcquire(key, lease, wait);
    };
  }
}
