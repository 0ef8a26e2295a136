package dev.lockbench.loader;

import dev.lockbench.api.LockClient;
import dev.lockbench.loader.isolation.Machine;
import java.time.Duration;
import java.time.Instant;

/** An instance in this JVM, which the proxy alone can pause or crash. */
record JavaInstance(Machine machine, LockClient client, ClosedClients closed) implements Instance {
  @Override
  public Thread newThread(Runnable body) {
    return machine.newThread(body);
  }

  @Override
  public void skewClock(Duration offset) {
    machine.clock().skew(offset);
  }

  @Override
  public void setClock(Instant reading) {
    machine.clock().set(reading);
  }

  @Override
  public void pause() {}

  @Override
  public void resume() {}

  @Override
  public void crash() {}

  @Override
  public void close() {
    try {
      machine.call(
          () -> {
            client.close();
            return client;
          });
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (Exception expected) {
      // A trial often ends with the client's connections cut, and no property judges closing.
    }
    closed.add(machine.classes());
  }
}
