package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Limits;
import dev.lockbench.verify.record.Traffic;
import dev.lockbench.verify.record.Trouble;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** The clients of a trial. */
final class Cast implements AutoCloseable {

  /** Longer than this without a fault in force, a call has hung. */
  static final Duration HANG = Limits.TIMEOUT.multipliedBy(2);

  private static final int WARM_UP_ATTEMPTS = 4;

  private final Scene scene;
  private final Map<String, Contender> contenders = new ConcurrentSkipListMap<>();

  Cast(Scene scene) {
    this.scene = scene;
  }

  /**
   * Connects the clients and has each lock a key of its own, so that their connections and scripts
   * are in place as in a running application. Returns whether all could.
   */
  boolean assemble(Wiretap.Spring spring) throws InterruptedException {
    Schedule schedule = scene.schedule;
    Stream<String> actors =
        schedule.steps().stream()
            .flatMap(step -> step instanceof Step.By by ? Stream.of(by.who()) : Stream.empty());
    Stream.concat(actors, schedule.probes().stream())
        .map(Actors::clientOf)
        .distinct()
        .forEach(name -> contenders.put(name, new Contender(name, scene, spring)));
    for (Contender contender : contenders.values()) {
      boolean comesLater =
          contender.name.equals(Actors.NEWCOMER)
              || schedule.steps().contains(new Step.Connect(contender.name));
      if (!comesLater && !warmUp(contender)) {
        return false;
      }
    }
    return true;
  }

  Contender contender(String who) {
    return Objects.requireNonNull(contenders.get(Actors.clientOf(who)));
  }

  Collection<Contender> all() {
    return contenders.values();
  }

  Optional<Actor> actor(String who) {
    return contender(who).actor(who);
  }

  boolean someoneHoldsBesides(String who) {
    Optional<Actor> self = actor(who);
    return all().stream()
        .flatMap(contender -> contender.actors().stream())
        .anyMatch(actor -> actor.caller().holds() && !Optional.of(actor).equals(self));
  }

  List<Traffic> trafficSince(long time) {
    return all().stream()
        .flatMap(c -> c.wiretap.trafficSince(time).stream())
        .sorted(Comparator.comparingLong(Traffic::sent))
        .toList();
  }

  @Override
  public void close() {
    all().forEach(contender -> scene.stage.awaitAtExit(contender.close()));
  }

  private boolean warmUp(Contender contender) throws InterruptedException {
    contender.connect(HANG);
    Optional<Actor> actor = contender.actor(contender.name);
    if (actor.isEmpty()) {
      scene.report(
          contender.isConnecting() ? Trouble.Kind.HUNG : Trouble.Kind.NO_START,
          contender.connectError());
      return false;
    }
    AtomicBoolean granted = new AtomicBoolean();
    for (int attempt = 0; attempt < WARM_UP_ATTEMPTS && !granted.get(); attempt++) {
      String key = scene.key + "-warm-" + contender.name + attempt;
      actor.get().order(caller -> granted.set(caller.visit(key, 0)));
      if (!scene.bell.until(actor.get()::isIdle, HANG)) {
        scene.report(
            Trouble.Kind.HUNG,
            "locking and releasing a free key did not return within " + HANG.toSeconds() + " s");
        return false;
      }
    }
    if (!granted.get()) {
      String error = actor.get().caller().last().map(Call::error).orElse("");
      scene.report(
          Trouble.Kind.NO_START,
          error.isEmpty()
              ? "tryAcquire never granted a free key"
              : "tryAcquire of a free key threw " + error);
    }
    return granted.get();
  }
}
