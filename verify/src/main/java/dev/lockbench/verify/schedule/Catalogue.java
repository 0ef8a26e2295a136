package dev.lockbench.verify.schedule;

import dev.lockbench.api.Traits;
import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The schedules for a lock: a fixed core that the grade rests on, and pairs of faults beyond it.
 *
 * @param threads whether a client can have several
 */
public record Catalogue(Conduct conduct, boolean threads) {
  private static final List<Fault> SECOND_FAULTS =
      List.of(Fault.LOST_REQUEST, Fault.LOST_REPLY, Fault.ERROR_REPLY, Fault.CRASH);

  /** A first fault that makes a client time out takes seconds, which a budget cannot spare. */
  private static final Set<Fault> FIRST_FAULTS =
      EnumSet.of(
          Fault.PAUSE,
          Fault.CRASH,
          Fault.INTERRUPT,
          Fault.LOST_REQUEST,
          Fault.LOST_REPLY,
          Fault.ERROR_REPLY);

  /** The part of the core in which a hold lasts long enough to be renewed. */
  public List<Schedule> renewals() {
    return new RenewalSchedules(conduct, threads).all().toList();
  }

  /** A takes the lock, B locks another key meanwhile, and A releases. */
  public static Schedule introduction(Traits traits) {
    Step aside = new Step.Aside(Plan.B);
    return Plan.plan()
        .take(Plan.A)
        .then(aside)
        .then(aside)
        .then(aside)
        .release(Plan.A)
        .probedBy()
        .under(Fault.NONE, new Leases(traits).lasting());
  }

  /** Lowest first: what most often breaks a lock, then what takes longest. */
  public static int urgency(Schedule schedule) {
    boolean waits =
        schedule.steps().stream()
            .anyMatch(step -> step instanceof Step.Acquire acquire && acquire.leases() > 0);
    boolean contrived = waits || schedule.steps().stream().anyMatch(Step.Linger.class::isInstance);
    return switch (schedule.fault()) {
      case PAUSE -> contrived || schedule.endsEarly() ? 5 : 0;
      case CRASH, NODE_DOWN, PARTITION, LATE_REQUEST, LATE_REPLY -> contrived ? 3 : 1;
      case LOST_REQUEST, LOST_REPLY, ERROR_REPLY, RESTART, FAILOVER, CLOCK_SKEW ->
          contrived ? 4 : 2;
      default -> contrived ? 4 : 5;
    };
  }

  public List<Schedule> core() {
    return Stream.of(
            new HolderSchedules(conduct.traits(), threads).all(),
            aimed(),
            new PlainSchedules(conduct.traits(), threads).all(),
            renewals().stream(),
            new QuorumSchedules(conduct).all(),
            new ServerSchedules(conduct, threads).all())
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }

  /**
   * Each quick aimed schedule with one more fault: at a command of A's or B's, or a script flush.
   */
  public List<Schedule> pairs(Predicate<Fault> wanted) {
    List<Step> seconds = new ArrayList<>();
    List<Boundary> boundaries =
        conduct.boundaries().stream().filter(at -> !at.isMessage()).toList();
    for (Boundary at : boundaries) {
      for (Fault fault :
          SECOND_FAULTS.stream()
              .filter(wanted)
              .filter(f -> f != Fault.ERROR_REPLY || !at.aim().name().equals("MULTI"))
              .toList()) {
        Aim aim =
            fault == Fault.LOST_REPLY || fault == Fault.CRASH ? at.aim().afterwards() : at.aim();
        String error = fault == Fault.ERROR_REPLY ? AimedSchedules.BUSY : null;
        Stream.of(Plan.A, Plan.B)
            .forEach(who -> seconds.add(new Step.Inject(fault, who, at.nodes(), aim, error)));
      }
    }
    if (wanted.test(Fault.SCRIPT_FLUSH)) {
      seconds.add(new Step.Strike(Fault.SCRIPT_FLUSH, List.of(), false));
    }
    List<Step> distinct = seconds.stream().distinct().toList();
    return aimed()
        .filter(
            first ->
                FIRST_FAULTS.contains(first.fault())
                    && wanted.test(first.fault())
                    && !first.endsEarly())
        .flatMap(first -> distinct.stream().map(second -> followedBy(first, second)))
        .toList();
  }

  /** Schedules that are not aimed give the simpler counterexamples. */
  public static boolean isAimed(Schedule schedule) {
    return schedule.steps().stream().anyMatch(Step.AwaitFault.class::isInstance);
  }

  private Stream<Schedule> aimed() {
    return conduct.boundaries().stream().flatMap(at -> new AimedSchedules(at, conduct).all());
  }

  /** Healing A would take a second trap away with the first, so it is set after that. */
  private static Schedule followedBy(Schedule first, Step second) {
    List<Step> steps = new ArrayList<>(first.steps());
    int healed = steps.indexOf(new Step.Heal(Plan.A));
    int struck =
        steps.indexOf(
            steps.stream().filter(Step.AwaitFault.class::isInstance).findFirst().orElseThrow());
    boolean onA = second instanceof Step.Inject injection && injection.who().equals(Plan.A);
    steps.add((onA ? Math.max(healed, struck) : struck) + 1, second);
    return first.withSteps(steps);
  }
}
