package dev.lockbench.fencedqueue;

import dev.lockbench.fencedqueue.driver.Driver;
import dev.lockbench.fencedqueue.driver.JedisDriver;
import dev.lockbench.fencedqueue.driver.LettuceDriver;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.testbed.proxy.Link;
import dev.lockbench.testbed.proxy.Proxy;
import dev.lockbench.testbed.proxy.Tap;
import io.lettuce.core.RedisURI;
import io.lettuce.core.resource.ClientResources;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.Jedis;

/** Real servers and clients of them. {@code -Dredis.server=PATH} chooses the server program. */
final class Rig implements AutoCloseable {
  enum Library {
    JEDIS,
    LETTUCE
  }

  /** Longer than any test, so that no outcome depends on how fast the machine is. */
  static final Duration LONG = Duration.ofMinutes(2);

  static final Options PATIENT = Options.defaults().withLease(LONG).withTimeout(LONG);
  static final String NAME = "job";
  static final String KEY = "fq:job";

  final Deployment deployment;
  private final Library library;
  private final Testbed testbed = testbed();
  private final Proxy proxy = new Proxy();
  private final ClientResources resources = ClientResources.create();
  private final Deque<FencedQueue> clients = new ArrayDeque<>();

  Rig(Library library, Layout layout) {
    this.library = library;
    this.deployment = testbed.deploy(layout, 1);
  }

  static Testbed testbed() {
    String server = System.getProperty("redis.server");
    return server == null ? Testbeds.local() : Testbeds.local(Path.of(server));
  }

  FencedQueue client() {
    return client(PATIENT);
  }

  FencedQueue client(Options options) {
    return client(deployment.entryPoints().stream().map(Node::uri).toList(), options);
  }

  FencedQueue client(Link link, Options options) {
    return client(link.entryPoints(), options);
  }

  private FencedQueue client(List<URI> nodes, Options options) {
    List<String> addresses = nodes.stream().map(URI::getAuthority).toList();
    Driver driver = driver(URI.create("redis://unused:1"));
    Servers servers =
        switch (deployment.layout()) {
          case SENTINEL ->
              Servers.sentinel(driver, deployment.masterName().orElseThrow(), driver, addresses);
          case CLUSTER -> Servers.cluster(driver, addresses);
          default -> Servers.single(driver, addresses.get(0));
        };
    clients.push(FencedQueue.connect(servers, options));
    return clients.peek();
  }

  Driver driver(URI login) {
    return library == Library.JEDIS
        ? new JedisDriver(DefaultJedisClientConfig.builder(login).build())
        : new LettuceDriver(resources, RedisURI.create(login));
  }

  Link link(Tap tap) {
    return proxy.link(deployment, tap);
  }

  Link link(Duration roundTrip) {
    return proxy.link(deployment, roundTrip);
  }

  Node master() {
    return deployment.masterOf(KEY);
  }

  boolean keyExists() {
    return master().call(redis -> redis.exists(KEY));
  }

  /** Until this many clients are in Redis's queue, all of them listening. */
  void awaitWaiters(int count) {
    await(() -> master().call(Rig::listeningWaiters) == count);
  }

  private static long listeningWaiters(Jedis redis) {
    String[] parts = String.valueOf(redis.get(KEY)).split("\\|", -1);
    return parts.length < 4
        ? 0
        : redis.pubsubChannels().stream().filter(parts[3]::contains).count();
  }

  static void await(BooleanSupplier condition) {
    Deadline end = Deadline.after(Duration.ofMinutes(1));
    while (!condition.getAsBoolean()) {
      if (end.hasPassed()) {
        throw new AssertionError("the condition never came true");
      }
      LockSupport.parkNanos(2_000_000);
    }
  }

  /** A call on a thread of its own. */
  record Call<T>(Thread thread, FutureTask<T> task) {
    static <T> Call<T> start(Callable<T> work) {
      var task = new FutureTask<>(work);
      var thread = new Thread(task);
      thread.setDaemon(true);
      thread.start();
      return new Call<>(thread, task);
    }

    Call<T> onceBlocked() {
      await(() -> thread.getState() == Thread.State.TIMED_WAITING);
      return this;
    }

    T result() throws Exception {
      return task.get(1, TimeUnit.MINUTES);
    }
  }

  @Override
  public void close() {
    clients.forEach(FencedQueue::close);
    resources.shutdown(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    proxy.close();
    testbed.close();
  }
}
