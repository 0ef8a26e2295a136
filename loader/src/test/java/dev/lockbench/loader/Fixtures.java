package dev.lockbench.loader;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Topology;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** What the loader's tests share. None of them connects to Redis. */
public final class Fixtures {
  public static final Endpoints NOWHERE = withPassword(Optional.empty());

  private Fixtures() {}

  public static Endpoints withPassword(Optional<String> password) {
    return new Endpoints(
        Topology.SINGLE,
        List.of(URI.create("redis://127.0.0.1:1")),
        Optional.empty(),
        password,
        Optional.empty(),
        Duration.ofSeconds(1),
        Map.of());
  }

  /** Runs the work on the instance's next thread. */
  public static <T> T on(Instance instance, Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    instance.newThread(task).start();
    return task.get();
  }

  /** The token of a hold, which the tests' strategies use to report what they see. */
  public static long read(Instance instance, String key) throws Exception {
    return on(
        instance,
        () ->
            instance
                .client()
                .tryAcquire(key, Duration.ofSeconds(1), Duration.ZERO)
                .orElseThrow()
                .token()
                .orElseThrow());
  }
}
