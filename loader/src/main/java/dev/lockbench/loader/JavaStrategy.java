package dev.lockbench.loader;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.Traits;
import dev.lockbench.loader.isolation.Code;
import dev.lockbench.loader.isolation.Machine;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/** A strategy whose clients run in this JVM. */
final class JavaStrategy implements LoadedStrategy {
  private final String name;
  private final String description;
  private final StrategySpec spec;
  private final Code code;
  private final String className;
  private final Traits traits;
  private final ClosedClients closed = new ClosedClients();

  JavaStrategy(
      String name,
      String description,
      StrategySpec spec,
      Code code,
      String className,
      List<String> notes) {
    this.name = name;
    this.description = description;
    this.spec = spec;
    this.code = code;
    this.className = className;
    Traits declared = declaredTraits();
    for (String note : notes) {
      declared = declared.withNote(note);
    }
    this.traits = declared;
  }

  private Traits declaredTraits() {
    Machine machine = code.newMachine();
    try {
      return linked(
          () -> machine.call(() -> StrategyClass.construct(className, machine.classes()).traits()));
    } catch (StrategyException e) {
      throw e;
    } catch (Exception e) {
      throw new StrategyException("%s.traits() failed: %s".formatted(name, e), e);
    }
  }

  @Override
  public Instance start(Endpoints redis) throws Exception {
    Machine machine = code.newMachine();
    return new JavaInstance(machine, machine.call(() -> connect(redis, machine.classes())), closed);
  }

  @Override
  public LockClient connect(Endpoints redis) throws Exception {
    Machine machine = code.newPlainMachine(className);
    return machine.call(() -> connect(redis, machine.classes()));
  }

  private LockClient connect(Endpoints redis, ClassLoader classes) throws Exception {
    LockClient client =
        linked(() -> StrategyClass.construct(className, classes).connect(spec.addParamsTo(redis)));
    if (client == null) {
      throw new StrategyException(name + ".connect() returned null instead of a client");
    }
    return client;
  }

  private <T> T linked(Callable<T> step) throws Exception {
    try {
      return step.call();
    } catch (UnsupportedClassVersionError e) {
      throw new StrategyException(
          "%s needs a newer Java than %d; run lockbench on that: %s"
              .formatted(name, Runtime.version().feature(), e.getMessage()),
          e);
    } catch (LinkageError e) {
      throw new StrategyException(
          "%s misses a library or has the wrong version; put all that it needs on --classpath: %s"
              .formatted(name, e),
          e);
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public StrategySpec spec() {
    return spec;
  }

  @Override
  public Traits traits() {
    return traits;
  }

  @Override
  public boolean runsAsProcess() {
    return false;
  }

  @Override
  public Optional<ThreadLeak> threadLeak() {
    return closed.leak();
  }

  /** Leaves the class loaders open, since a client's last threads may still need a class. */
  @Override
  public void close() {}
}
