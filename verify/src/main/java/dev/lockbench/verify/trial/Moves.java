package dev.lockbench.verify.trial;

import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.linearizability.lease.Promises;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.proxy.Exchange;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Trouble;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The ways in which a schedule has a client go for the lock. */
final class Moves {
  private static final int CHALLENGE_ATTEMPTS = 4;

  /** A disturbed call that takes longer was waiting for its client's timeout or retry. */
  private static final Duration DELAY_BY_FAULT = Duration.ofMillis(300);

  /** Less than what rounding to seconds takes from a fractional lease. */
  private static final Duration NEAR_END = Duration.ofMillis(700);

  private static final Duration SHORTEST_PAUSE = Duration.ofMillis(3);
  private static final Duration LONGEST_PAUSE = Duration.ofMillis(400);

  private final Scene scene;
  private final Cast cast;
  private final Waits waits;

  Moves(Scene scene, Cast cast, Waits waits) {
    this.scene = scene;
    this.cast = cast;
    this.waits = waits;
  }

  void acquire(String who, Duration wait) throws InterruptedException {
    int step = scene.step();
    long start = System.nanoTime();
    cast.actor(who).ifPresent(actor -> actor.order(caller -> caller.acquire(step, wait)));
    if (wait.isZero()) {
      waits.forReturn(who);
    } else {
      waits.forWaiting(who, start);
    }
  }

  void release(String who) throws InterruptedException {
    int step = scene.step();
    perform(who, caller -> caller.finish(step));
  }

  /** One attempt, and a release if it is granted. */
  void tryOnce(String who) throws InterruptedException {
    if (attempt(who).isPresent()) {
      release(who);
    }
  }

  void nest(String who) throws InterruptedException {
    int step = scene.step();
    perform(
        who,
        caller ->
            caller.visit(
                scene.asideKey(),
                step,
                () -> {
                  caller.acquire(step, Duration.ZERO);
                  caller.finish(step);
                }));
  }

  void aside(String who) throws InterruptedException {
    int step = scene.step();
    perform(who, caller -> caller.visit(scene.asideKey(), step, () -> {}));
  }

  /**
   * Tries until granted, or until an attempt that began after the limit is not. Attempts crowd
   * around the end of the holder's promise, where a lease that is too short would show.
   */
  boolean take(String who, Duration limit) throws InterruptedException {
    if (!waits.forReturn(who)) {
      return false;
    }
    long begun = Trace.NEVER;
    while (!holds(who)) {
      Optional<Call> attempt = attempt(who);
      if (attempt.isEmpty()) {
        return false;
      }
      begun = Math.min(begun, attempt.get().start());
      if (holds(who)) {
        checkEndWasTested(who, begun);
      } else if (attempt.get().start() - begun > allowance(limit, attempt.get()).toNanos()) {
        return false;
      } else {
        TimeUnit.NANOSECONDS.sleep(pause(who, begun));
      }
    }
    return true;
  }

  void challenge(String who) throws InterruptedException {
    if (promises().stream().noneMatch(promise -> promise.givenUp() == Trace.NEVER)) {
      return;
    }
    Optional<Promise> standing = standingPromise(who);
    boolean cutBefore = scene.faults.any(span -> span.actor.isEmpty());
    long start = System.nanoTime();
    long tested = Trace.NEVER;
    for (int count = 1; ; count++) {
      Optional<Call> attempt = attempt(who);
      tested = attempt.map(Call::end).orElse(start);
      if (attempt.isEmpty() || holds(who)) {
        break;
      }
      Call call = attempt.get();
      boolean convincing = call.isRefusal() && wasAnswered(call) && (!cutBefore || count > 2);
      boolean findingItsWay =
          call.isUnknown() && cutBefore && call.end() - start < Cast.HANG.toNanos() && !isDown();
      if (convincing || (count >= CHALLENGE_ATTEMPTS && !findingItsWay)) {
        break;
      }
      Thread.sleep(Math.min(LONGEST_PAUSE.toMillis(), SHORTEST_PAUSE.toMillis() * count * count));
    }
    if (standing.filter(this::isUndisturbed).isPresent() && hasLapsed(standing.get(), tested)) {
      scene.report(Trouble.Kind.TOO_SLOW, "a lease ran out before another client could test it");
    }
    release(who);
  }

  /** A refusal for want of replies is a timeout's, and says nothing of the lock. */
  private boolean wasAnswered(Call call) {
    List<Exchange> sent =
        cast.contender(call.actor()).wiretap.since(call.start()).stream()
            .filter(command -> command.applied() != Exchange.NEVER)
            .toList();
    return sent.isEmpty()
        || sent.stream().filter(command -> command.answered() < call.end()).count() * 2
            > sent.size();
  }

  private Duration allowance(Duration limit, Call attempt) {
    // Clients take seconds to find a new master, however short the lease.
    boolean findingItsWay =
        attempt.isUnknown() && scene.schedule.endsEarly() && scene.schedule.fault().losesData();
    return findingItsWay ? Cast.HANG : limit;
  }

  private boolean isDown() {
    return scene.faults.snapshot().stream().anyMatch(fault -> fault.end() == Trace.NEVER);
  }

  /** Empty if the call did not return. */
  private Optional<Call> attempt(String who) throws InterruptedException {
    int step = scene.step();
    return perform(who, caller -> caller.acquire(step, Duration.ZERO))
        ? cast.actor(who).flatMap(actor -> actor.caller().last())
        : Optional.empty();
  }

  private boolean perform(String who, Consumer<Caller> task) throws InterruptedException {
    cast.actor(who).ifPresent(actor -> actor.order(task));
    // A probe has no fault to be held up by, so what its call comes to is worth waiting for.
    return waits.forProgress(who)
        || (scene.step() >= scene.schedule.steps().size() && waits.forAll());
  }

  private boolean holds(String who) {
    return cast.actor(who).filter(actor -> actor.caller().holds()).isPresent();
  }

  private long pause(String who, long begun) {
    long now = System.nanoTime();
    long distance =
        standingPromise(who).map(p -> Math.abs(p.deadline() - now) / 2).orElse(now - begun);
    long longest = Math.min(LONGEST_PAUSE.toNanos(), scene.schedule.leases(0.25).toNanos());
    return Math.min(longest, Math.max(SHORTEST_PAUSE.toNanos(), distance));
  }

  /** Where a lease is the thing under test, some attempt must fall near its end. */
  private void checkEndWasTested(String who, long begun) {
    if (scene.schedule.fault() != Fault.NONE) {
      return;
    }
    standingPromise(who)
        .filter(this::isUndisturbed)
        .ifPresent(
            promise -> {
              // Redis may have started the lease as late as the call returned.
              long slack =
                  scene.waitsFor(Actors.name(promise.acquire().process())).isZero()
                      ? promise.start() - promise.acquire().start()
                      : 0;
              long nearEnd =
                  promise.deadline()
                      + slack
                      - Math.min(NEAR_END.toNanos(), scene.schedule.leases(0.25).toNanos());
              boolean tested =
                  scene.journal.callsOn(scene.key).stream()
                      .anyMatch(
                          call ->
                              call.isAcquire()
                                  && call.start() >= begun
                                  && call.end() < promise.deadline()
                                  && (call.succeeded() || call.start() > nearEnd));
              if (!tested) {
                scene.report(Trouble.Kind.TOO_SLOW, "no attempt fell near the end of a lease");
              }
            });
  }

  /** The latest hold of anyone else's, unless it was given up. */
  private Optional<Promise> standingPromise(String challenger) {
    return promises().stream()
        .filter(promise -> promise.acquire().process() != Actors.process(challenger))
        .reduce((earlier, later) -> later)
        .filter(promise -> promise.givenUp() == Trace.NEVER);
  }

  /** Looks again, since a hold that renews may have been extended. */
  private boolean hasLapsed(Promise promise, long by) {
    return promises().stream()
        .anyMatch(
            p ->
                p.acquire().equals(promise.acquire())
                    && p.deadline() < by
                    && p.givenUp() == Trace.NEVER);
  }

  /** Whether only a slow machine could have made this promise end before its challenge. */
  private boolean isUndisturbed(Promise promise) {
    String holder = Actors.name(promise.acquire().process());
    // A wait for a lease to end leaves little or no promise, on any machine.
    boolean waitedLong =
        promise.start() - promise.acquire().start() > scene.schedule.leases(0.5).toNanos()
            && scene.waitsFor(holder).toNanos() > 0;
    long aWhile = Math.max(DELAY_BY_FAULT.toNanos(), scene.schedule.leases(1 / 3.0).toNanos());
    List<Call> calls = scene.journal.callsOn(scene.key);
    boolean usedUpByFault =
        calls.stream()
            .anyMatch(
                call ->
                    call.end() > promise.start()
                        && call.end() - call.start() > aWhile
                        && scene.faults.any(
                            span ->
                                span.actor.equals(call.actor()) || span.fault == Fault.NODE_DOWN));
    int acquired =
        calls.stream()
            .filter(call -> call.lease().equals(promise.acquire()))
            .mapToInt(Call::step)
            .findFirst()
            .orElseThrow();
    boolean sleptOut =
        scene.schedule.steps().stream()
            .limit(scene.step())
            .skip(acquired)
            .anyMatch(step -> step instanceof Step.Sleep sleep && sleep.leases() >= 1);
    return !waitedLong
        && !usedUpByFault
        && !sleptOut
        && !scene.faults.any(
            span -> span.actor.equals(holder) || span.actor.equals(Actors.clientOf(holder)));
  }

  private List<Promise> promises() {
    return Promises.of(scene.journal.callsOn(scene.key).stream().map(Call::lease).toList());
  }
}
