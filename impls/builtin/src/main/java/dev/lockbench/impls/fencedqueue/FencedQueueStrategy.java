package dev.lockbench.impls.fencedqueue;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.fencedqueue.FencedHold;
import dev.lockbench.fencedqueue.FencedQueue;
import dev.lockbench.fencedqueue.Servers;
import dev.lockbench.fencedqueue.driver.Driver;
import dev.lockbench.fencedqueue.driver.JedisDriver;
import dev.lockbench.fencedqueue.driver.LettuceDriver;
import dev.lockbench.impls.clients.JedisSetup;
import dev.lockbench.impls.clients.LettuceSetup;
import dev.lockbench.impls.clients.Library;
import dev.lockbench.impls.clients.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** {@link FencedQueue} with its default options, in trials and benchmarks alike. */
public final class FencedQueueStrategy implements LockStrategy {
  @Override
  public LockClient connect(Endpoints redis) {
    var settings = new Settings(redis);
    if (!settings.lettuce()) {
      Servers servers =
          servers(settings, node -> new JedisDriver(new JedisSetup(node).client().build()));
      return new Client(FencedQueue.connect(servers), () -> {});
    }
    var lettuce = new LettuceSetup(settings);
    try {
      Servers servers =
          servers(settings, node -> new LettuceDriver(lettuce.resources(), LettuceSetup.uri(node)));
      return new Client(FencedQueue.connect(servers), lettuce::close);
    } catch (RuntimeException e) {
      lettuce.close();
      throw e;
    }
  }

  private static Servers servers(Settings settings, Function<Settings, Driver> drivers) {
    Endpoints redis = settings.redis();
    List<String> nodes = redis.nodes().stream().map(URI::getAuthority).toList();
    Driver driver = drivers.apply(settings);
    return switch (redis.topology()) {
      case SINGLE, REPLICATED, QUORUM -> Servers.single(driver, nodes.get(0));
      case SENTINEL ->
          Servers.sentinel(
              driver,
              redis.masterName().orElseThrow(),
              drivers.apply(settings.forSentinels()),
              nodes);
      case CLUSTER -> Servers.cluster(driver, nodes);
    };
  }

  private record Client(FencedQueue locks, Runnable closeLibrary) implements LockClient {
    @Override
    public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait)
        throws InterruptedException {
      return locks.tryAcquire(key, wait, lease).map(Held::new);
    }

    @Override
    public void close() {
      locks.close();
      closeLibrary.run();
    }
  }

  private record Held(FencedHold hold) implements Hold {
    @Override
    public void release() {
      hold.close();
    }

    @Override
    public OptionalLong token() {
      return OptionalLong.of(hold.token());
    }

    @Override
    public Optional<Duration> remaining() {
      return Optional.of(hold.remaining());
    }
  }

  @Override
  public Traits traits() {
    return Traits.defaults()
        .withTopologies(Topology.SINGLE, Topology.SENTINEL, Topology.CLUSTER)
        .withMinLease(Duration.ofMillis(10))
        .withRenewal()
        .withTokens()
        .withNote(
            "%s, or %s with @lettuce. In trials: one Lettuce I/O thread"
                .formatted(Library.JEDIS.nameAndVersion(), Library.LETTUCE.nameAndVersion()));
  }
}
