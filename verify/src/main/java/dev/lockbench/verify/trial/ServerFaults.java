package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import java.util.List;
import redis.clients.jedis.Jedis;

/** Strikes servers: for real, except that eviction and a clock jump are played out on the keys. */
final class ServerFaults {
  private final Scene scene;
  private final Cast cast;
  private final Deployment deployment;

  ServerFaults(Scene scene, Cast cast) {
    this.scene = scene;
    this.cast = cast;
    this.deployment = scene.deployment;
  }

  void lagReplicas() {
    deployment.masters().forEach(deployment::detachReplica);
  }

  void strike(Step.Strike strike) {
    List<Node> targets =
        strike.nodes().isEmpty()
            ? defaultTargets(strike.fault())
            : strike.nodes().stream().map(deployment.nodes()::get).toList();
    List<Integer> positions = targets.stream().map(deployment.nodes()::indexOf).toList();
    if (strike.fault() == Fault.CLOCK_JUMP && targets.stream().noneMatch(this::hasExpiringKey)) {
      return; // The emulation would change nothing, and must not pass for a test.
    }
    FaultLog.Span span =
        scene.faults.begin(
            strike.fault(), "", positions, strike.sparesExpiring() ? "that have no expiry" : "");
    for (Node node : targets) {
      switch (strike.fault()) {
        case SCRIPT_FLUSH -> node.run(Jedis::scriptFlush);
        case RESTART -> deployment.restart(node);
        case FAILOVER -> failOver(node);
        case EVICTION ->
            keysOn(node)
                .forEach(key -> node.run(redis -> evict(redis, key, strike.sparesExpiring())));
        case CLOCK_JUMP -> keysOn(node).forEach(key -> node.run(redis -> age(redis, key)));
        default -> throw new AssertionError(strike.fault());
      }
    }
    span.end();
  }

  private List<Node> defaultTargets(Fault fault) {
    boolean killsProcess = fault == Fault.RESTART || fault == Fault.FAILOVER;
    return killsProcess ? List.of(masterInUse()) : deployment.masters();
  }

  /** Locks add prefixes to keys, so in a cluster only the traffic tells where the lock lives. */
  private Node masterInUse() {
    List<Traffic> traffic = cast.trafficSince(scene.started());
    return traffic.stream()
        .filter(
            command ->
                command.applied() != Trace.NEVER
                    && !command.failed()
                    && command.mentions(scene.key))
        .map(command -> deployment.nodes().get(command.node()))
        .filter(deployment.masters()::contains)
        .findFirst()
        .orElseGet(() -> deployment.masterOf(scene.key));
  }

  private void failOver(Node master) {
    boolean addressMoves =
        deployment.layout() == Layout.STANDBY || deployment.layout() == Layout.REPLICATED;
    Node promoted = deployment.failOver(master);
    if (addressMoves) {
      cast.all().forEach(contender -> contender.link.swap(master, promoted));
    }
  }

  /** All of them on a server of the trial's own, where a lock may keep keys under any name. */
  private List<String> keysOn(Node node) {
    return scene.stage.testbed().ownsServers()
        ? List.copyOf(node.call(redis -> redis.keys("*")))
        : deployment.keys(node, scene.key);
  }

  private boolean hasExpiringKey(Node node) {
    return keysOn(node).stream().anyMatch(key -> node.call(redis -> redis.pttl(key)) >= 0);
  }

  private static void evict(Jedis redis, String key, boolean sparesExpiring) {
    if (!sparesExpiring || redis.pttl(key) < 0) {
      redis.del(key);
    }
  }

  /** Jumps a little further than a lease. A time that is no longer positive deletes the key. */
  private void age(Jedis redis, String key) {
    long left = redis.pttl(key);
    if (left >= 0) {
      redis.pexpire(key, left - scene.schedule.leases(1.1).toMillis());
    }
  }
}
