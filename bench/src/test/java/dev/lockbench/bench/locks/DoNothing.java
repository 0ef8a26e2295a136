package dev.lockbench.bench.locks;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import java.util.Optional;

/** Grants at once and sends nothing, so all the time that it seems to take is the harness's own. */
public final class DoNothing implements LockStrategy {
  @Override
  public LockClient connect(Endpoints redis) {
    return (key, lease, wait) -> Optional.of(() -> {});
  }
}
