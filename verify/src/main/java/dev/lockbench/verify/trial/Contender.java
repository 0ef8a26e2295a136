package dev.lockbench.verify.trial;

import dev.lockbench.api.Endpoints;
import dev.lockbench.loader.Instance;
import dev.lockbench.testbed.proxy.Link;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One client in a trial: its link through the proxy, its instance and its threads. */
final class Contender {
  final String name;
  final Wiretap wiretap;
  final Link link;

  private final Scene scene;
  private final Map<String, Actor> actors = new ConcurrentHashMap<>();
  private CompletableFuture<Void> connecting = CompletableFuture.completedFuture(null);
  private volatile @Nullable Instance instance;
  private volatile String connectError = "connect did not return";
  private volatile boolean starting;
  private volatile boolean paused;
  private volatile boolean crashed;

  Contender(String name, Scene scene, Wiretap.Spring spring) {
    this.name = name;
    this.scene = scene;
    this.wiretap = new Wiretap(name, scene, spring);
    this.link = scene.stage.proxy().link(scene.deployment, wiretap);
  }

  /** Connects on another thread, since a strategy may hang there too. */
  void connect(Duration limit) throws InterruptedException {
    if (instance == null && !starting) {
      starting = true;
      Endpoints endpoints = scene.stage.endpoints(scene.deployment, link, scene.schedule.lease());
      connecting = CompletableFuture.runAsync(() -> start(endpoints), scene.stage.threads());
    }
    scene.bell.until(() -> !starting, limit);
  }

  Optional<Instance> instance() {
    return Optional.ofNullable(instance);
  }

  boolean isConnecting() {
    return starting;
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

  /** The ports stay ours until the client has stopped, so that it cannot reach another trial. */
  CompletableFuture<Void> close() {
    crashed = true;
    wiretap.disarm();
    link.takeDown(link.allNodes());
    setPaused(false);
    actors.values().forEach(Actor::stop);
    return connecting.thenRunAsync(
        () -> {
          instance().ifPresent(Instance::close);
          link.close();
        },
        scene.stage.threads());
  }

  private void start(Endpoints endpoints) {
    try {
      instance = scene.stage.strategy().start(endpoints);
    } catch (Throwable thrown) {
      connectError = "connect threw " + scene.describe(thrown);
    } finally {
      starting = false;
      scene.bell.ring();
    }
  }
}
