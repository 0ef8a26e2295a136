package dev.lockbench.verify.explore;

import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.loader.StrategyException;
import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Limits;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Trouble;
import dev.lockbench.verify.schedule.Catalogue;
import dev.lockbench.verify.schedule.Conduct;
import dev.lockbench.verify.schedule.Leases;
import dev.lockbench.verify.schedule.Situation;
import dev.lockbench.verify.trial.Stage;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs the lock without faults, to check that it works at all and to learn what it sends. */
final class Rehearsals {
  /** The lock cannot be graded, because it does not work even without faults. */
  static final class Unworkable extends RuntimeException {
    private static final long serialVersionUID = 1;

    final String why;

    Unworkable(String why) {
      super(why);
      this.why = why;
    }
  }

  private final Runner runner;
  private final Map<Situation, List<Aim>> commands = new ConcurrentHashMap<>();
  private volatile Traits traits;

  Rehearsals(Runner runner) {
    this.runner = runner;
    this.traits = runner.stage().strategy().traits();
  }

  /** Takes and releases the lock once, alone, and makes sure that trials can run side by side. */
  Trace introduce() throws InterruptedException {
    Trace trace = play(Catalogue.introduction(traits));
    if (trace.calls().stream().noneMatch(Call::isGrant)) {
      throw new Unworkable("tryAcquire granted one key and then never another");
    }
    if (trace.traffic().stream().noneMatch(command -> command.client().equals("A"))) {
      throw new StrategyException(
          runner.stage().strategy().name()
              + " granted a lock without sending a command to the addresses it was given. It is using some other Redis, or none: connect to the Endpoints that connect receives.");
    }
    if (trace.asides().stream().allMatch(Call::isRefusal)) {
      throw new StrategyException(
          runner.stage().strategy().name()
              + " refused one key while another was held. Lock the key that tryAcquire is given, since many trials run at once.");
    }
    if (trace.calls().stream().anyMatch(call -> call.lease().token().isPresent())) {
      traits = traits.withTokens();
    }
    return trace;
  }

  /** Watches these situations. A second look replaces the first. */
  void watch(Predicate<Situation> which) throws InterruptedException {
    runner.together(
        Stream.of(Situation.values())
            .filter(situation -> situation.appliesTo(traits) && which.test(situation))
            .<Callable<Situation>>map(situation -> () -> watch(situation))
            .toList());
  }

  Conduct conduct() {
    Map<Situation, List<Aim>> seen = new EnumMap<>(Situation.class);
    commands.entrySet().stream()
        .filter(entry -> entry.getKey().appliesTo(traits))
        .forEach(entry -> seen.put(entry.getKey(), entry.getValue()));
    Stage stage = runner.stage();
    return new Conduct(traits, stage.topology() == Topology.QUORUM ? stage.masters() : 1, seen);
  }

  private Situation watch(Situation situation) throws InterruptedException {
    Trace trace = play(situation.rehearsal(new Leases(traits)));
    commands.put(situation, Conduct.commandsIn(situation, trace));
    if (situation == Situation.WAKE
        && trace.calls().stream()
            .anyMatch(
                call ->
                    call.isRefusal()
                        && (call.end() - call.start()) * 10 < call.patience().toNanos())) {
      traits =
          traits
              .withoutWaiting()
              .withNote("It says no without waiting, so it was tested as a lock that cannot wait");
    }
    return situation;
  }

  private Trace play(Schedule schedule) throws InterruptedException {
    Trace trace = runner.run(schedule, true);
    Optional<Trouble> trouble =
        trace.trouble().filter(what -> what.kind() != Trouble.Kind.TOO_SLOW);
    if (trouble.isPresent()) {
      throw new Unworkable(trouble.get().explanation());
    }
    Optional<Call> hung =
        trace.calls().stream()
            .filter(call -> call.end() == Trace.NEVER && call.patience().isZero())
            .findFirst();
    if (hung.isPresent()) {
      throw new Unworkable(
          (hung.get().isAcquire() ? "tryAcquire without a wait" : "release")
              + " did not return within "
              + Limits.TIMEOUT.toSeconds()
              + " s, with no fault in force");
    }
    return trace;
  }
}
