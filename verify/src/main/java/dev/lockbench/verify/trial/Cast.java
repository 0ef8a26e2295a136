package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Fault;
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
  private final boolean mayReuse;
  private final Map<String, Contender> contenders = new ConcurrentSkipListMap<>();

  Cast(Scene scene, boolean mayReuse) {
    this.scene = scene;
    this.mayReuse = mayReuse;
  }

  /**
   * Connects the clients and has each lock a key of its own, so that their connections and scripts
   * are in place as in a running application. Reports trouble if one cannot.
   */
  void assemble(Wiretap.Spring spring) throws InterruptedException {
    Schedule schedule = scene.schedule;
    Stream<String> actors =
        schedule.steps().stream()
            .flatMap(step -> step instanceof Step.By by ? Stream.of(by.who()) : Stream.empty());
    Stream.concat(actors, schedule.probes().stream())
        .map(Actors::clientOf)
        .distinct()
        .forEach(name -> contenders.put(name, new Contender(name, clientFor(name), scene, spring)));
    for (Contender contender : contenders.values()) {
      boolean comesLater =
          contender.name.equals(Actors.NEWCOMER)
              || schedule.steps().contains(new Step.Connect(contender.name));
      if (!comesLater && contender.instance().isEmpty() && !warmUp(contender)) {
        return;
      }
    }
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
    all().forEach(contender -> contender.leave(standsBy(contender.name)));
  }

  private Client clientFor(String name) {
    Optional<Client> used =
        standsBy(name) ? scene.stage.bystanders().borrow(scene.schedule.lease()) : Optional.empty();
    return used.orElseGet(() -> new Client(scene.stage, scene.deployment));
  }

  /**
   * Only beside aimed faults, which are the bulk of the trials. The others, and every repeat of a
   * finding, have clients with the same past, whose owner values collide if they ever do.
   */
  private boolean standsBy(String name) {
    List<Step.Inject> injections =
        scene.schedule.steps().stream()
            .filter(Step.Inject.class::isInstance)
            .map(Step.Inject.class::cast)
            .toList();
    return mayReuse
        && !injections.isEmpty()
        && injections.stream()
            .allMatch(
                fault ->
                    fault.aim() != null
                        && fault.fault() != Fault.NODE_DOWN
                        && !fault.who().startsWith(name));
  }

  private boolean warmUp(Contender contender) throws InterruptedException {
    contender.beginConnecting();
    boolean ended = contender.awaitConnected();
    Optional<Actor> actor = contender.actor(contender.name);
    if (actor.isEmpty()) {
      scene.report(ended ? Trouble.Kind.NO_START : Trouble.Kind.HUNG, contender.connectError());
      return false;
    }
    AtomicBoolean granted = new AtomicBoolean();
    for (int attempt = 0; attempt < WARM_UP_ATTEMPTS && !granted.get(); attempt++) {
      String key = scene.key + "-warm-" + contender.name + attempt;
      actor.get().order(caller -> granted.set(caller.visit(key, 0, () -> {})));
      if (!scene.outwait(actor.get()::isIdle, HANG)) {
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
