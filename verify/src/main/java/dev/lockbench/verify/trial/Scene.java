package dev.lockbench.verify.trial;

import dev.lockbench.loader.OutOfMemory;
import dev.lockbench.loader.StrategyException;
import dev.lockbench.runformat.Secrets;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.verify.record.Limits;
import dev.lockbench.verify.record.Stall;
import dev.lockbench.verify.record.Trouble;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** What the parts of one trial share. */
final class Scene {
  private static final int MOST_ROUNDS = 4;

  final Stage stage;
  final Schedule schedule;
  final Deployment deployment;
  final String key;
  final Limits limits;
  final Bell bell = new Bell();
  final Journal journal = new Journal();
  final GuardedCounter counter = new GuardedCounter();
  final FaultLog faults = new FaultLog();

  private final AtomicReference<Trouble> trouble = new AtomicReference<>();
  private final AtomicReference<StrategyException> misbehaviour = new AtomicReference<>();
  private volatile int step;
  private volatile long started = System.nanoTime();

  Scene(Stage stage, Schedule schedule, Deployment deployment, String key) {
    this.stage = stage;
    this.schedule = schedule;
    this.deployment = deployment;
    this.key = key;
    this.limits = new Limits(schedule, stage.strategy().traits());
  }

  String asideKey() {
    return key + "-other";
  }

  /** When the first step began. What came before is not part of the trace. */
  long started() {
    return started;
  }

  void markStarted() {
    started = System.nanoTime();
  }

  /** The longest wait that the schedule has this thread ask for. */
  Duration waitsFor(String who) {
    return schedule.leases(
        schedule.steps().stream()
            .mapToDouble(
                step ->
                    step instanceof Step.Acquire acquire && acquire.who().equals(who)
                        ? acquire.leases()
                        : 0)
            .max()
            .orElse(0));
  }

  boolean churns(String who) {
    return schedule.steps().stream()
        .anyMatch(step -> step instanceof Step.Churn churn && churn.who().equals(who));
  }

  /** Waits for what only a hang would keep from happening, and longer while the machine is busy. */
  boolean outwait(BooleanSupplier condition, Duration limit) throws InterruptedException {
    for (int round = 0; round < MOST_ROUNDS; round++) {
      long start = System.nanoTime();
      boolean met = bell.until(condition, limit);
      if (met || stage.stalls().longestSince(start).compareTo(Stall.BUSY) < 0) {
        return met;
      }
    }
    return false;
  }

  Duration leaseOf(String client) {
    return schedule.steps().stream()
        .flatMap(
            step ->
                step instanceof Step.UseLease own && own.who().equals(client)
                    ? Stream.of(limits.traits().leaseFor(schedule.leases(own.leases())))
                    : Stream.empty())
        .findFirst()
        .orElse(schedule.lease());
  }

  int step() {
    return step;
  }

  void beginStep(int position) {
    step = position;
  }

  /** The first trouble is kept: later ones follow from it. */
  void report(Trouble.Kind kind, String explanation) {
    trouble.compareAndSet(null, new Trouble(kind, explanation));
  }

  Optional<Trouble> trouble() {
    return Optional.ofNullable(trouble.get());
  }

  /** What a call threw, as one line. A program that breaks the protocol ends the whole run. */
  String describe(Throwable thrown) {
    if (thrown instanceof StrategyException broken) {
      misbehaviour.compareAndSet(null, broken);
    }
    if (OutOfMemory.caused(thrown)) {
      misbehaviour.compareAndSet(null, new StrategyException(OutOfMemory.ADVICE, thrown));
    }
    String message = thrown.getMessage();
    String text = thrown.getClass().getSimpleName() + (message == null ? "" : ": " + message);
    String line = text.lines().findFirst().orElse("");
    return deployment
        .password()
        .map(password -> line.replace(password, Secrets.HIDDEN))
        .orElse(line);
  }

  void rethrowMisbehaviour() {
    StrategyException broken = misbehaviour.get();
    if (broken != null) {
      throw broken;
    }
  }
}
