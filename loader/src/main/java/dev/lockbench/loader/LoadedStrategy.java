package dev.lockbench.loader;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.Traits;
import java.util.Optional;

/** A strategy that is ready to start clients. Safe for several threads. */
public interface LoadedStrategy extends AutoCloseable {
  /** The name shown in results. */
  String name();

  /** One line on what it is; may be empty. */
  String description();

  /** How to load it again, from any working directory. */
  StrategySpec spec();

  Traits traits();

  /** Whether each client is a process of its own, which serves one thread and takes signals. */
  boolean runsAsProcess();

  /** A client for trials, which shares none of the strategy's statics with any other. */
  Instance start(Endpoints redis) throws Exception;

  /** A client for benchmarks, whose code runs exactly as written. */
  LockClient connect(Endpoints redis) throws Exception;

  /** What the clients from {@link #start} left behind, of those closed a few seconds ago. */
  default Optional<ThreadLeak> threadLeak() {
    return Optional.empty();
  }

  /** Ends whatever clients still run as processes. */
  @Override
  void close();
}
