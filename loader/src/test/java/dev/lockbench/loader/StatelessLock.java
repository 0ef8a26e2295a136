package dev.lockbench.loader;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import java.time.Duration;
import java.util.Optional;

/** Has static fields, but none that can change. */
final class StatelessLock implements LockStrategy {
  private record Pause(Duration length) {}

  private static final Pause PAUSE = new Pause(Duration.ofMillis(1));

  @Override
  public LockClient connect(Endpoints redis) {
    return (key, lease, wait) -> Optional.of(() -> Thread.sleep(PAUSE.length().toMillis()));
  }
}
