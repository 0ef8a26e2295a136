package dev.lockbench.verify.trial;

import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Limits;
import dev.lockbench.verify.record.Sweep;
import dev.lockbench.verify.record.Trouble;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What follows every schedule's steps: the faults end, the holds go back, and clients probe. */
record Ending(Scene scene, Cast cast, ClientFaults faults, Waits waits, Moves moves) {
  private static final String VICTIM = "A";
  private static final Duration SWEEP_INTERVAL = Duration.ofMillis(100);

  Optional<Sweep> play() throws InterruptedException {
    int step = scene.schedule.steps().size();
    scene.beginStep(step);
    cast.all().forEach(faults::heal);
    if (scene.schedule.probes().isEmpty() || !settle(step)) {
      return Optional.empty();
    }
    for (String who : scene.schedule.probes()) {
      scene.beginStep(++step);
      if (canProbe(who) && !probe(who)) {
        break;
      }
    }
    return allReturn() && scene.schedule.sweeps() ? Optional.of(sweep()) : Optional.empty();
  }

  /** Holds go back at once, so that no waiter is kept waiting. These releases write nothing. */
  private boolean settle(int step) throws InterruptedException {
    cast.all()
        .forEach(
            contender ->
                contender.actors().forEach(actor -> actor.order(caller -> caller.release(step))));
    boolean returned = allReturn();
    for (Contender contender : cast.all()) {
      waits.forDelivery(contender);
    }
    return returned;
  }

  private boolean allReturn() throws InterruptedException {
    boolean returned = waits.forAll();
    if (!returned) {
      scene.report(
          Trouble.Kind.HUNG,
          "a call had not returned " + Cast.HANG.toSeconds() + " s after the faults ended");
    }
    return returned;
  }

  private boolean probe(String who) throws InterruptedException {
    Contender contender = cast.contender(who);
    contender.beginConnecting();
    contender.awaitConnected();
    if (contender.instance().isEmpty()) {
      scene.report(Trouble.Kind.NO_START, "after the faults ended, " + contender.connectError());
      return false;
    }
    for (int cycle = 0; cycle < Limits.PROBE_CYCLES; cycle++) {
      if (!moves.take(who, scene.limits.persistence())) {
        return false;
      }
      crossExamine(who);
      moves.release(who);
      if (cast.actor(who)
          .flatMap(actor -> actor.caller().last())
          .filter(call -> call.isRelease() && call.succeeded())
          .isPresent()) {
        return true;
      }
    }
    return false;
  }

  private boolean canProbe(String who) {
    boolean isSecondThread = !who.equals(Actors.clientOf(who));
    return !cast.contender(who).hasCrashed()
        && !(isSecondThread && scene.stage.strategy().runsAsProcess());
  }

  /** A client that a fault left confused may say yes without asking, so it must meet a holder. */
  private void crossExamine(String holder) throws InterruptedException {
    List<String> probes = scene.schedule.probes();
    int step = scene.step();
    boolean isFirst = step == scene.schedule.steps().size() + 1;
    String challenger = holder.equals(VICTIM) ? probes.get(0) : VICTIM;
    if ((isFirst || holder.equals(VICTIM))
        && probes.contains(challenger)
        && !challenger.equals(holder)
        && canProbe(challenger)) {
      scene.beginStep(scene.schedule.steps().size());
      moves.tryOnce(challenger);
      scene.beginStep(step);
    }
  }

  private Sweep sweep() throws InterruptedException {
    long deadline = System.nanoTime() + scene.limits.recovery().toNanos();
    List<String> keys;
    boolean lastLook;
    do {
      Thread.sleep(SWEEP_INTERVAL.toMillis());
      lastLook = System.nanoTime() > deadline;
      keys =
          scene.deployment.masters().stream()
              .flatMap(node -> scene.deployment.keys(node, scene.key).stream())
              .distinct()
              .sorted()
              .toList();
    } while (!keys.isEmpty() && !lastLook);
    // A timer may fire once more to find that it has nothing to do.
    Thread.sleep(scene.schedule.leases(0.5).toMillis());
    long quietFrom = System.nanoTime();
    Thread.sleep(scene.schedule.leases(0.7).toMillis());
    return new Sweep(keys, quietFrom);
  }
}
