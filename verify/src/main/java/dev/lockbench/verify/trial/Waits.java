package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.testbed.proxy.Exchange;
import dev.lockbench.verify.record.Limits;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Trouble;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Keeps a trial in step with its clients. Every wait has an end. */
final class Waits {
  /** For what a client sends on its own just after a call, or between the commands of a wait. */
  private static final Duration LULL = Duration.ofMillis(40);

  private static final int MOST_LULLS = 8;

  /** Longer than a busy machine puts between commands that are meant to go out together. */
  private static final Duration SHORTEST_TURN = Duration.ofSeconds(2);

  private static final Duration RECENTLY = Duration.ofMillis(300);

  private final Scene scene;
  private final Cast cast;
  private final ClientFaults faults;

  Waits(Scene scene, Cast cast, ClientFaults faults) {
    this.scene = scene;
    this.cast = cast;
    this.faults = faults;
  }

  /** As {@link #forReturn}, but does not sit out a wait behind another's hold. */
  boolean forProgress(String who) throws InterruptedException {
    Contender contender = cast.contender(who);
    boolean isQueued = !scene.waitsFor(who).isZero() && cast.someoneHoldsBesides(who);
    if (scene.churns(who)
        || (isQueued
            && !until(() -> isIdle(who) || faults.holdsUp(contender), LULL.multipliedBy(2))
            && isWaiting(who))) {
      return false;
    }
    return forReturn(who);
  }

  /** Whether the thread's calls returned, rather than being held up by a fault or hanging. */
  boolean forReturn(String who) throws InterruptedException {
    Contender contender = cast.contender(who);
    Duration limit =
        Limits.TIMEOUT.multipliedBy(timeoutsAhead(contender)).plus(scene.waitsFor(who));
    until(() -> isIdle(who) || faults.holdsUp(contender), limit);
    return isIdle(who) && !contender.hasCrashed();
  }

  /** A quorum lock may sit out one timeout for each node of a minority that is away. */
  private long timeoutsAhead(Contender contender) {
    long away =
        scene.faults.snapshot().stream()
            .filter(fault -> fault.end() == Trace.NEVER && fault.reaches(contender.name))
            .filter(fault -> fault.fault() == Fault.NODE_DOWN || fault.fault() == Fault.PARTITION)
            .flatMap(fault -> fault.nodes().stream())
            .distinct()
            .count();
    return Math.max(1, Math.min(away, scene.stage.strategy().traits().nodes() / 2));
  }

  /** Until an acquire that waits has returned, or has said to Redis what it has to say. */
  void forWaiting(String who, long start) throws InterruptedException {
    Contender contender = cast.contender(who);
    BooleanSupplier over = () -> isIdle(who) || faults.holdsUp(contender);
    // A thread that waits inside its process sends nothing at all.
    until(
        () -> over.getAsBoolean() || !contender.wiretap.since(start).isEmpty(),
        lull().multipliedBy(3));
    // One that polls never falls silent, and has said it all once it repeats itself.
    BooleanSupplier done = () -> over.getAsBoolean() || isPolling(contender.wiretap.since(start));
    for (int round = 0;
        round < MOST_LULLS && contender.wiretap.silence().compareTo(lull()) < 0;
        round++) {
      if (until(done, lull().minus(contender.wiretap.silence()))) {
        return;
      }
    }
  }

  /** Until what the client sends on its own after warming up has gone by. */
  void forSilence(Contender contender) throws InterruptedException {
    Thread.sleep(Math.max(0, lull().dividedBy(2).minus(contender.wiretap.silence()).toMillis()));
  }

  private static boolean isPolling(List<Exchange> sent) {
    return sent.stream()
        .collect(
            Collectors.groupingBy(
                command -> command.node() + Wiretap.signature(command), Collectors.counting()))
        .values()
        .stream()
        .anyMatch(count -> count > 2);
  }

  /** A busy machine stretches the gaps between a client's commands too. */
  private Duration lull() {
    Duration stall = scene.stage.stalls().longestSince(System.nanoTime() - RECENTLY.toNanos());
    return LULL.plus(Collections.min(List.of(stall, scene.limits.hiccup())));
  }

  void forFault(String who, Duration atLeast) throws InterruptedException {
    Contender contender = cast.contender(who);
    BooleanSupplier sprung = () -> !contender.wiretap.hasWaitingTrap() || faults.holdsUp(contender);
    until(() -> sprung.getAsBoolean() || isIdle(who), Limits.TIMEOUT.plus(scene.waitsFor(who)));
    until(sprung, atLeast.plus(lull()));
  }

  /** Until the call returns. A client that neither times out nor retries is cut off. */
  void forGiveUp(String who) throws InterruptedException {
    Contender contender = cast.contender(who);
    Optional<Exchange> held = faults.heldAt(contender);
    Fault fault = scene.schedule.fault();
    // In a partition the client's next step meets silence too, so there is no more to see.
    BooleanSupplier gaveUp =
        () -> isIdle(who) || (fault == Fault.PARTITION && held.orElseThrow().abandoned());
    if (held.isEmpty() || until(gaveUp, Limits.TIMEOUT)) {
      return;
    }
    boolean movedOn =
        held.get().abandoned()
            || contender.wiretap.since(held.get().sent() + LULL.toNanos()).stream()
                .anyMatch(later -> showsGivingUp(later, held.get()));
    if (!movedOn
        && (fault == Fault.LATE_REQUEST || fault == Fault.LATE_REPLY)
        && scene.waitsFor(who).isZero()) {
      scene.report(
          Trouble.Kind.NO_TIMEOUT,
          "the client was still waiting for a reply after %d s; shorten its command or socket timeout to 5 s or less"
              .formatted(Limits.TIMEOUT.toSeconds()));
    }
    contender.link.cutOff();
    until(() -> isIdle(who), LULL.multipliedBy(5));
  }

  /** Until every thread of every live client is idle. */
  boolean forAll() throws InterruptedException {
    List<Actor> actors =
        cast.all().stream().flatMap(contender -> contender.actors().stream()).toList();
    Duration waited =
        scene.journal.callsOn(scene.key).stream()
            .map(call -> call.patience())
            .max(Duration::compareTo)
            .orElse(Duration.ZERO);
    return scene.outwait(() -> actors.stream().allMatch(Actor::isIdle), Cast.HANG.plus(waited));
  }

  /** Lets commands that nobody waits for reach Redis, so that the next step comes after them. */
  void forDelivery(Contender contender) throws InterruptedException {
    until(
        () ->
            faults.holdsUp(contender)
                || contender.wiretap.since(scene.started()).stream().allMatch(Waits::isDone),
        LULL);
  }

  /** A client that asks a quorum's nodes in turn goes on to the next when one times out. */
  private static boolean showsGivingUp(Exchange later, Exchange held) {
    boolean askedTheNext =
        later.name().equals(held.name()) && later.sent() - held.sent() > SHORTEST_TURN.toNanos();
    return !later.isMessage() && (later.node() == held.node() || askedTheNext);
  }

  private static boolean isDone(Exchange exchange) {
    return exchange.replied() != Exchange.NEVER
        || (exchange.abandoned() && exchange.applied() == Exchange.NEVER);
  }

  private boolean until(BooleanSupplier condition, Duration limit) throws InterruptedException {
    boolean met = scene.bell.until(condition, limit);
    faults.sendSignals();
    return met;
  }

  private boolean isWaiting(String who) {
    return scene.journal.callsOn(scene.key).stream()
        .anyMatch(
            call ->
                call.actor().equals(who) && call.end() == Trace.NEVER && !call.patience().isZero());
  }

  private boolean isIdle(String who) {
    return cast.actor(who).map(Actor::isIdle).orElse(true);
  }
}
