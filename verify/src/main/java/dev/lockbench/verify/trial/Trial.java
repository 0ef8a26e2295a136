package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.Node;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Sweep;
import dev.lockbench.verify.record.Trace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Plays one schedule, step by step. */
final class Trial implements AutoCloseable {
  private final Scene scene;
  private final Cast cast;
  private final ClientFaults faults;
  private final ServerFaults servers;
  private final Waits waits;
  private final Moves moves;
  private final List<Long> stepStarts = new ArrayList<>();

  Trial(Scene scene, boolean mayReuseClients) {
    this.scene = scene;
    this.cast = new Cast(scene, mayReuseClients);
    this.faults = new ClientFaults(scene, cast);
    this.servers = new ServerFaults(scene, cast);
    this.waits = new Waits(scene, cast, faults);
    this.moves = new Moves(scene, cast, waits);
  }

  /** Connects the clients, which is most of a trial's work for the processor. */
  void prepare() throws InterruptedException {
    cast.assemble(faults::spring);
  }

  Trace play() throws InterruptedException {
    for (Contender contender : cast.all()) {
      waits.forSilence(contender);
    }
    scene.markStarted();
    Optional<Sweep> sweep = Optional.empty();
    if (scene.trouble().isEmpty()) {
      for (Step step : scene.schedule.steps()) {
        scene.beginStep(stepStarts.size());
        stepStarts.add(System.nanoTime());
        perform(step);
        scene.rethrowMisbehaviour();
      }
      stepStarts.add(System.nanoTime());
      sweep = new Ending(scene, cast, faults, waits, moves).play();
    }
    scene.rethrowMisbehaviour();
    List<Call> calls = scene.journal.callsOn(scene.key);
    return new Trace(
        scene.schedule,
        scene.limits.traits(),
        scene.key,
        nodeNames(),
        calls,
        Trace.promisesOf(calls),
        scene.journal.callsOn(scene.asideKey()),
        scene.counter.accesses(),
        cast.trafficSince(scene.started()),
        scene.stage.scripts(),
        scene.faults.snapshot(),
        stepStarts.isEmpty() ? List.of(scene.started()) : List.copyOf(stepStarts),
        sweep,
        scene.stage.stalls().since(scene.started()),
        scene.trouble());
  }

  @Override
  public void close() {
    cast.close();
  }

  private void perform(Step step) throws InterruptedException {
    if (step instanceof Step.By by) {
      if (!performCall(by)) {
        performFault(by);
      }
    } else if (step instanceof Step.Sleep sleep) {
      Thread.sleep(scene.schedule.leases(sleep.leases()).toMillis());
    } else if (step instanceof Step.Strike strike) {
      servers.strike(strike);
    } else {
      servers.lagReplicas();
    }
  }

  private boolean performCall(Step.By step) throws InterruptedException {
    String who = step.who();
    if (step instanceof Step.Connect) {
      cast.contender(who).beginConnecting();
      return true;
    }
    cast.contender(who).awaitConnected();
    if (step instanceof Step.Acquire acquire) {
      moves.acquire(who, scene.schedule.leases(acquire.leases()));
    } else if (step instanceof Step.Take take) {
      moves.take(
          who,
          take.leases() == 0 ? scene.limits.persistence() : scene.schedule.leases(take.leases()));
    } else if (step instanceof Step.Challenge) {
      moves.challenge(who);
    } else if (step instanceof Step.Release) {
      moves.release(who);
    } else if (step instanceof Step.Cycle cycle) {
      for (int done = 0;
          done < cycle.times() && moves.take(who, scene.limits.persistence());
          done++) {
        moves.release(who);
      }
    } else if (step instanceof Step.Aside) {
      moves.aside(who);
    } else if (step instanceof Step.Nest) {
      moves.nest(who);
    } else if (step instanceof Step.Churn churn) {
      cast.actor(who)
          .ifPresent(actor -> actor.order(new Churner(scene, cast.contender(who), churn.seed())));
    } else if (step instanceof Step.Await) {
      waits.forReturn(who);
    } else {
      return step instanceof Step.UseLease;
    }
    return true;
  }

  private void performFault(Step.By step) throws InterruptedException {
    String who = step.who();
    if (step instanceof Step.Inject injection) {
      waits.forDelivery(cast.contender(who));
      faults.inject(injection);
    } else if (step instanceof Step.AwaitFault await) {
      waits.forFault(who, scene.schedule.leases(await.leases()));
    } else if (step instanceof Step.AwaitGiveUp) {
      waits.forGiveUp(who);
    } else if (step instanceof Step.Heal) {
      faults.heal(cast.contender(who));
      waits.forProgress(who);
      waits.forDelivery(cast.contender(who));
    } else if (step instanceof Step.Linger) {
      scene.faults.begin(Fault.PAUSE, who, List.of(), "while its process went on");
    } else if (step instanceof Step.SkewClock skew) {
      faults.skew(who, Duration.ofMillis(skew.offsetMs()));
    } else {
      faults.rewind(who);
    }
  }

  private List<String> nodeNames() {
    List<Node> nodes = scene.deployment.nodes();
    return IntStream.range(0, nodes.size())
        .mapToObj(
            position -> {
              Node.Role role = nodes.get(position).role();
              List<Node> peers = nodes.stream().filter(node -> node.role() == role).toList();
              String name =
                  role == Node.Role.MASTER ? "Redis" : role.name().toLowerCase(Locale.ROOT);
              return peers.size() == 1
                  ? name
                  : name + " " + (peers.indexOf(nodes.get(position)) + 1);
            })
        .toList();
  }
}
