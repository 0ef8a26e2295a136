package dev.lockbench.loader.program;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.Traits;
import dev.lockbench.loader.Instance;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.StrategyException;
import dev.lockbench.loader.StrategySpec;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** An {@code exec:COMMAND} strategy. */
public final class ProgramStrategy implements LoadedStrategy {
  public static final String PREFIX = "exec:";
  private static final Duration PATIENCE = Duration.ofSeconds(15);
  private static final Duration WATCH_INTERVAL = Duration.ofMillis(200);
  private static final String FIRST_LINE = "first line";

  private record Started(Program program, Greeting greeting) {}

  private final StrategySpec spec;
  private final CommandLine command;
  private final Patience patience;
  private final ProcessGroups groups;
  private final Set<Program> running = ConcurrentHashMap.newKeySet();
  private final Thread watcher = new Thread(this::watch, "lockbench-program-watcher");
  // Dozens of interpreters starting at once would stall the trials that are under way.
  private final Semaphore starting =
      new Semaphore(2 * Runtime.getRuntime().availableProcessors(), true);
  private final AtomicReference<@Nullable Started> unused;
  private final Greeting greeting;

  /** Starts the program once, to read its first line; that process becomes the first client. */
  public static LoadedStrategy load(StrategySpec spec) {
    return load(spec, PATIENCE);
  }

  static LoadedStrategy load(StrategySpec spec, Duration patience) {
    String command = spec.argument().substring(PREFIX.length()).strip();
    if (command.isEmpty()) {
      throw new StrategyException("exec: needs a command, as in 'exec:python3 my_lock.py'");
    }
    try {
      return new ProgramStrategy(spec, CommandLine.of(command), new Patience(patience));
    } catch (IOException e) {
      throw new StrategyException(
          "cannot start %s: %s".formatted(spec.argument(), e.getMessage()), e);
    }
  }

  private ProgramStrategy(StrategySpec given, CommandLine command, Patience patience)
      throws IOException {
    this.spec =
        new StrategySpec(PREFIX + command.pinned(), List.of(), Optional.empty(), given.params());
    this.command = command;
    this.patience = patience;
    this.groups = new ProcessGroups();
    watcher.setDaemon(true);
    watcher.start();
    try {
      Started first = launch();
      this.unused = new AtomicReference<>(first);
      this.greeting = first.greeting();
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  private Started launch() throws IOException {
    starting.acquireUninterruptibly();
    try {
      Program program = new Program(PREFIX + command.typed(), command.pinned(), groups);
      running.add(program);
      try {
        Greeting said = Greeting.of(program.firstLine(patience.with(FIRST_LINE)));
        patience.wasAnswered(FIRST_LINE);
        return new Started(program, said);
      } catch (IllegalArgumentException e) {
        throw program.misbehaved("has a wrong first line (" + e.getMessage() + ")");
      }
    } finally {
      starting.release();
    }
  }

  private void watch() {
    try {
      while (true) {
        Thread.sleep(WATCH_INTERVAL.toMillis());
        running.removeIf(Program::killIfHungOrDead);
      }
    } catch (InterruptedException closed) {
      // The strategy is closed, and its programs with it.
    }
  }

  @Override
  public Instance start(Endpoints redis) throws IOException {
    Started first = unused.getAndSet(null);
    Started started = first != null ? first : launch();
    ProgramClient client = new ProgramClient(started.program(), started.greeting(), patience);
    try {
      client.connect(spec.addParamsTo(redis));
    } catch (IOException e) {
      started.program().crash();
      throw e;
    }
    return new ProgramInstance(started.program(), client);
  }

  @Override
  public LockClient connect(Endpoints redis) throws IOException {
    return start(redis).client();
  }

  @Override
  public String name() {
    return greeting.name();
  }

  @Override
  public String description() {
    return greeting.description();
  }

  @Override
  public StrategySpec spec() {
    return spec;
  }

  @Override
  public Traits traits() {
    return greeting.traits();
  }

  @Override
  public boolean runsAsProcess() {
    return true;
  }

  @Override
  public void close() {
    watcher.interrupt();
    running.forEach(Program::crash);
    groups.close();
  }
}
