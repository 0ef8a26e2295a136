package dev.lockbench.bench.worker;

import dev.lockbench.api.LockClient;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.StrategyException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a fork keeps from one request to the next. */
public final class Worker {
  private static final int MOST_THREADS = 2000;

  /** Beyond those; Redisson on a quorum starts nearly as many. */
  private static final int THREADS_PER_CLIENT = 250;

  /** Absent in the fork that measures the ceiling. */
  private volatile @Nullable LoadedStrategy strategy;

  private final List<LockClient> clients = new ArrayList<>();
  private @Nullable Crew crew;

  final List<Overstay.Abandoned> abandoned = new ArrayList<>();

  void use(LoadedStrategy loaded) {
    strategy = loaded;
  }

  /** A client that can wait, open until {@link #disconnect()}. */
  LockClient connect(Address redis, Duration lease) throws Exception {
    LoadedStrategy loaded = strategy;
    LockClient client;
    if (loaded == null) {
      client = new TwoPings(redis.endpoints(lease, Map.of()));
    } else {
      client = loaded.connect(redis.endpoints(lease, loaded.spec().params()));
      client = loaded.traits().waits() ? client : new Retrying(client);
    }
    clients.add(client);
    return client;
  }

  void refuseRunawayThreads() {
    int threads = Thread.activeCount();
    if (threads > MOST_THREADS + THREADS_PER_CLIENT * clients.size()) {
      throw new StrategyException(
          "it leaks threads: " + threads + " are running; end them when a call or close() is done");
    }
  }

  void employ(Crew connected) {
    crew = connected;
  }

  Crew crew() {
    return Objects.requireNonNull(crew, "no clients are connected");
  }

  /** Closes the clients side by side, since some libraries take their time. */
  void disconnect() throws Exception {
    Together.map(
        clients,
        client -> {
          client.close();
          return client;
        });
    clients.clear();
    abandoned.clear();
    crew = null;
  }

  void unload() {
    LoadedStrategy loaded = strategy;
    if (loaded != null) {
      loaded.close();
    }
  }
}
