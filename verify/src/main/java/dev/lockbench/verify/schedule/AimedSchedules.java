package dev.lockbench.verify.schedule;

import static dev.lockbench.verify.schedule.Plan.A;
import static dev.lockbench.verify.schedule.Plan.B;
import static dev.lockbench.verify.schedule.Plan.C;
import static dev.lockbench.verify.schedule.Situation.ACQUIRE;
import static dev.lockbench.verify.schedule.Situation.CONTEND;
import static dev.lockbench.verify.schedule.Situation.RELEASE;
import static dev.lockbench.verify.schedule.Situation.RENEW;
import static dev.lockbench.verify.schedule.Situation.WAIT;
import static dev.lockbench.verify.schedule.Situation.WAKE;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each fault at one command, with the other clients acting before, during and after it. */
record AimedSchedules(Boundary at, Conduct conduct) {
  static final String BUSY =
      "BUSY Redis is busy running a script. You can only call SCRIPT KILL or SHUTDOWN NOSAVE.";
  private static final String LOADING = "LOADING Redis is loading the dataset in memory";
  private static final String READONLY = "READONLY You can't write against a read only replica.";
  private static final String OOM = "OOM command not allowed when used memory > 'maxmemory'.";

  /** Commands that a replica, or a server out of memory, is sure to refuse when they lock. */
  private static final Set<String> WRITES =
      Set.of("SET", "SETNX", "GETSET", "INCR", "HSETNX", "EVAL");

  Stream<Schedule> all() {
    if (at.isMessage()) {
      return Stream.of(
          at.after(Fault.LOST_MESSAGE)
              .conclude()
              .take(B)
              .challenge(C)
              .release(B)
              .under(Fault.LOST_MESSAGE, conduct.leases().roomy()),
          takenMeanwhile(at.after(Fault.PAUSE)).under(Fault.PAUSE, brief()),
          at.after(Fault.CRASH).then(afterCrash()).under(Fault.CRASH, brief()));
    }
    Stream<Schedule> ofNetwork = Stream.of(late(), lost(), refused()).flatMap(Function.identity());
    // A client's own faults are the same whichever of a quorum's nodes it was talking to.
    return at.nodes().size() == 1 ? ofNetwork : Stream.concat(ofClient(), ofNetwork);
  }

  private Stream<Schedule> ofClient() {
    Stream.Builder<Schedule> all = Stream.builder();
    all.add(takenMeanwhile(at.before(Fault.PAUSE)).under(Fault.PAUSE, brief()));
    all.add(takenMeanwhile(at.after(Fault.PAUSE)).under(Fault.PAUSE, brief()));
    all.add(at.after(Fault.CRASH).then(afterCrash()).under(Fault.CRASH, brief()));
    all.add(
        takenMeanwhile(at.before(Fault.PARTITION).awaitGiveUp(A)).under(Fault.PARTITION, brief()));
    if (at.isIn(RENEW)) {
      all.add(
          at.before(Fault.PAUSE)
              .take(B)
              .release(B)
              .heal(A)
              .sleep(0.5)
              .release(A)
              .under(Fault.PAUSE, brief()));
      return all.build();
    }
    all.add(
        at.before(Fault.INTERRUPT).sleep(0.1).heal(A).conclude().under(Fault.INTERRUPT, brief()));
    if (at.isIn(WAIT)) {
      // The release goes by while the waiter is not listening yet.
      all.add(at.before(Fault.PAUSE).heal(A).conclude().under(Fault.PAUSE, brief()));
    }
    if (!at.situation().isSlow()) {
      // No lease ends: another client comes and goes within the pause.
      all.add(
          at.before(Fault.PAUSE)
              .release(B)
              .acquire(B)
              .release(B)
              .heal(A)
              .conclude()
              .under(Fault.PAUSE, lasting()));
    }
    return all.build();
  }

  private Stream<Schedule> late() {
    Stream.Builder<Schedule> all = Stream.builder();
    all.add(
        takenMeanwhile(at.before(Fault.LATE_REQUEST).awaitGiveUp(A))
            .under(Fault.LATE_REQUEST, brief()));
    // Whoever held the lock before the timeout has lost it by now, so only the probes can tell.
    all.add(
        at.after(Fault.LATE_REPLY)
            .awaitGiveUp(A)
            .release(B)
            .heal(A)
            .conclude()
            .under(Fault.LATE_REPLY, brief()));
    if (at.isIn(ACQUIRE, RELEASE)) {
      all.add(
          at.before(Fault.LATE_REQUEST)
              .awaitGiveUp(A)
              .heal(A)
              .conclude()
              .under(Fault.LATE_REQUEST, brief()));
    }
    if (at.isIn(ACQUIRE, CONTEND)) {
      // The lease outlasts the client's timeout and its retry.
      all.add(
          at.after(Fault.LATE_REPLY)
              .awaitGiveUp(A)
              .heal(A)
              .conclude()
              .under(Fault.LATE_REPLY, lasting()));
      all.add(
          at.before(Fault.LATE_REQUEST)
              .awaitGiveUp(A)
              .heal(A)
              .conclude()
              .under(Fault.LATE_REQUEST, lasting()));
    }
    if (at.isIn(ACQUIRE, WAKE) && !conduct.traits().renews()) {
      // Slow, but in time: does the hold allow for it? The shorter delay beats short timeouts.
      for (double delay : at.isIn(ACQUIRE) ? List.of(0.03, 0.4) : List.of(0.3)) {
        all.add(
            at.after(Fault.LATE_REPLY)
                .sleep(delay)
                .heal(A)
                .take(B)
                .under(Fault.LATE_REPLY, conduct.leases().roomy()));
      }
    }
    if (at.isIn(ACQUIRE, WAKE, RENEW) && conduct.traits().renews()) {
      // The same for a lock that renews, which must then be stopped from renewing.
      all.add(
          at.after(Fault.LATE_REPLY)
              .sleep(0.2)
              .heal(A)
              .inject(Fault.PARTITION, A)
              .take(B)
              .under(Fault.LATE_REPLY, conduct.leases().roomy()));
    }
    return all.build();
  }

  private Stream<Schedule> lost() {
    Stream.Builder<Schedule> all = Stream.builder();
    all.add(at.before(Fault.LOST_REQUEST).conclude().under(Fault.LOST_REQUEST, brief()));
    all.add(at.after(Fault.LOST_REPLY).conclude().under(Fault.LOST_REPLY, brief()));
    if (at.isIn(ACQUIRE, CONTEND)) {
      all.add(at.before(Fault.LOST_REQUEST).conclude().under(Fault.LOST_REQUEST, lasting()));
      all.add(at.after(Fault.LOST_REPLY).conclude().under(Fault.LOST_REPLY, lasting()));
    }
    if (at.isIn(RELEASE)) {
      // A release that is sent again must not free the next holder's lock.
      all.add(
          at.after(Fault.LATE_REPLY)
              .take(B)
              .awaitGiveUp(A)
              .heal(A)
              .conclude()
              .under(Fault.LATE_REPLY, lasting()));
    }
    return all.build();
  }

  private Stream<Schedule> refused() {
    if (at.aim().name().equals("MULTI")) {
      return Stream.empty(); // Redis takes MULTI in any state.
    }
    Stream.Builder<Schedule> all = Stream.builder();
    int occurrence = at.aim().occurrence();
    all.add(at.refused(BUSY, occurrence).conclude().under(Fault.ERROR_REPLY, brief()));
    if (at.isIn(CONTEND) && at.nodes().size() != 1) {
      all.add(
          at.refused(LOADING, 0).await(A).heal(A).conclude().under(Fault.ERROR_REPLY, lasting()));
      if (WRITES.contains(at.aim().name())) {
        Stream.of(READONLY, OOM)
            .forEach(
                error ->
                    all.add(
                        at.refused(error, occurrence)
                            .conclude()
                            .under(Fault.ERROR_REPLY, lasting())));
      }
    }
    return all.build();
  }

  /** B gets the lock while A is held up, by waiting out A's lease if need be. */
  private static Plan takenMeanwhile(Plan struck) {
    return struck.release(B).take(B).heal(A).check();
  }

  private static Plan afterCrash() {
    return Plan.plan().release(B).take(B).challenge(C).release(B);
  }

  private Leases.Lease brief() {
    return at.situation().involvesWaiting() ? conduct.leases().roomy() : conduct.leases().brief();
  }

  /** A wait is a lease long, so waiting cannot have the longest. */
  private Leases.Lease lasting() {
    return at.situation().involvesWaiting() ? conduct.leases().roomy() : conduct.leases().lasting();
  }
}
