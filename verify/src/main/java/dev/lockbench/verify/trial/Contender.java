package dev.lockbench.verify.trial;

import dev.lockbench.api.Endpoints;
import dev.lockbench.loader.Instance;
import dev.lockbench.testbed.proxy.Link;
import dev.lockbench.testbed.proxy.Tap;
import java.lang.management.ManagementFactory;
import java.lang.management.OperatingSystemMXBean;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A client's part in one trial: its name, its threads, and whether it is paused or dead. */
final class Contender {
  private static final int MOST_CROWDING = 8;

  final String name;
  final Wiretap wiretap;
  final Link link;

  private final Scene scene;
  private final Client client;
  private final Map<String, Actor> actors = new ConcurrentHashMap<>();
  private volatile String connectError = "connect did not return";
  private volatile boolean paused;
  private volatile boolean crashed;

  Contender(String name, Client client, Scene scene, Wiretap.Spring spring) {
    this.name = name;
    this.client = client;
    this.scene = scene;
    this.wiretap = new Wiretap(name, scene, spring);
    this.link = client.link;
    client.reportTo(wiretap);
  }

  void beginConnecting() {
    Endpoints endpoints = scene.stage.endpoints(scene.deployment, link, scene.leaseOf(name));
    client.beginConnecting(
        endpoints,
        thrown -> connectError = "connect threw " + scene.describe(thrown),
        scene.bell::ring);
  }

  /** Whether connecting has ended, either way. */
  boolean awaitConnected() throws InterruptedException {
    if (!client.isConnecting()) {
      return true;
    }
    // Loading a large library takes seconds of processor time, which a crowded machine spreads out.
    OperatingSystemMXBean machine = ManagementFactory.getOperatingSystemMXBean();
    double crowding = machine.getSystemLoadAverage() / machine.getAvailableProcessors();
    long factor = Math.max(1, Math.min(MOST_CROWDING, Math.round(crowding)));
    return scene.outwait(() -> !client.isConnecting(), Cast.HANG.multipliedBy(factor));
  }

  Optional<Instance> instance() {
    return client.instance();
  }

  String connectError() {
    return connectError;
  }

  /** Empty if the client has not connected, or has crashed. */
  Optional<Actor> actor(String who) {
    return instance()
        .filter(live -> !crashed)
        .map(live -> actors.computeIfAbsent(who, absent -> new Actor(who, this, live, scene)));
  }

  Collection<Actor> actors() {
    return crashed ? List.of() : actors.values();
  }

  boolean isPaused() {
    return paused;
  }

  void setPaused(boolean now) {
    paused = now;
    scene.bell.ring();
  }

  boolean hasCrashed() {
    return crashed;
  }

  void markCrashed() {
    scene.journal.crash(name, List.copyOf(actors.keySet()), scene.step(), scene.key);
    crashed = true;
    setPaused(false);
  }

  void awaitResumed() {
    try {
      scene.bell.until(() -> !paused, Duration.ofDays(1));
    } catch (InterruptedException trialOver) {
      Thread.currentThread().interrupt();
    }
  }

  /** Ends its part, and closes the client unless that can stand by in another trial. */
  void leave(boolean mayStandBy) {
    boolean untouched =
        mayStandBy
            && instance().isPresent()
            && actors.values().stream().allMatch(actor -> actor.isIdle() && !actor.caller().holds())
            && scene.journal.callsOn(scene.key).stream()
                .noneMatch(call -> call.client().equals(name) && call.isUnknown());
    crashed = true;
    client.reportTo(Tap.NONE);
    if (!untouched || !scene.stage.bystanders().keep(scene.schedule.lease(), client)) {
      client.close();
    }
    setPaused(false);
    actors.values().forEach(Actor::stop);
  }
}
