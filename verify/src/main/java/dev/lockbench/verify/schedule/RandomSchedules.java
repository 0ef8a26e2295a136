package dev.lockbench.verify.schedule;

import static dev.lockbench.verify.schedule.Plan.plan;

import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.verify.record.Actors;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Jepsen's way: clients contend without pause, and faults come at random times. A run is cut into
 * episodes with one kind of fault each, so that every result has a cell to count under.
 */
public final class RandomSchedules {
  public static final Duration EPISODE = Duration.ofSeconds(5);

  private final Conduct conduct;
  private final boolean threads;
  private final Random random;

  public RandomSchedules(Conduct conduct, boolean threads, Random random) {
    this.conduct = conduct;
    this.threads = threads;
    this.random = random;
  }

  public Schedule episode(Fault fault) {
    Leases.Lease lease =
        fault.losesData()
            ? conduct.leases().about(Duration.ofSeconds(2))
            : conduct.leases().brief();
    List<String> actors =
        threads && random.nextBoolean()
            ? List.of("A", "A2", "B", "B2", "D")
            : List.of("A", "B", "D", "E");
    Plan plan = plan();
    if (fault == Fault.CLOCK_SKEW) {
      Stream.of(Plan.A, Plan.B)
          .forEach(who -> plan.then(new Step.SkewClock(who, random.nextLong(-120_000, 120_000))));
    }
    actors.forEach(who -> plan.then(new Step.Churn(who, random.nextLong())));
    // A crashed client stays dead, and there is one replica to promote.
    boolean once = fault == Fault.CRASH || fault == Fault.FAILOVER;
    double leases = Math.max(3, (double) EPISODE.toMillis() / lease.length().toMillis());
    for (double spent = 0; spent < leases; spent += once ? leases : 2) {
      plan.sleep(0.2 + random.nextDouble());
      strike(plan, fault, Actors.clientOf(actors.get(random.nextInt(actors.size()))));
    }
    return plan.sleep(1).under(fault, lease);
  }

  /** In an episode a waiter always has rivals, so nothing shows whether it was woken in time. */
  public Optional<Schedule> loneWaiter(Fault fault) {
    Plan plan = plan().take(Plan.B).waitFor(Plan.A, 2).sleep(random.nextDouble() / 4);
    Plan freed =
        switch (fault) {
          case NONE -> plan.release(Plan.B).swept();
          case CRASH -> plan.inject(fault, Plan.B).swept();
          case PAUSE ->
              plan.inject(fault, Plan.A)
                  .release(Plan.B)
                  .sleep(random.nextDouble() / 10)
                  .heal(Plan.A);
          case LOST_MESSAGE ->
              plan.then(
                      new Step.Inject(
                          fault, Plan.A, List.of(), new Aim(Aim.MESSAGE, 1, true), null))
                  .release(Plan.B);
          default -> null;
        };
    return Optional.ofNullable(freed)
        .filter(any -> conduct.traits().waits())
        .map(steps -> steps.conclude().under(fault, conduct.leases().roomy()));
  }

  private void strike(Plan plan, Fault fault, String who) {
    List<Integer> nodes = someNodes();
    double length = 2 * random.nextDouble();
    switch (fault) {
      case NONE, CLOCK_SKEW -> plan.sleep(length);
      case CRASH -> plan.inject(fault, who).sleep(2);
      case PAUSE -> plan.inject(fault, who);
      case INTERRUPT -> plan.inject(fault, who).sleep(length);
      case PARTITION, NODE_DOWN -> plan.inject(fault, who, nodes);

      case LATE_REQUEST, LOST_REQUEST ->
          plan.then(new Step.Inject(fault, who, nodes, new Aim(Aim.ANY, 1, false), null));
      case LATE_REPLY, LOST_REPLY ->
          plan.then(new Step.Inject(fault, who, nodes, new Aim(Aim.ANY, 1, true), null));
      case LOST_MESSAGE ->
          plan.then(new Step.Inject(fault, who, nodes, new Aim(Aim.MESSAGE, 1, true), null));
      case ERROR_REPLY ->
          plan.then(
              new Step.Inject(fault, who, nodes, new Aim(Aim.ANY, 1, false), AimedSchedules.BUSY));
      case FAILOVER ->
          plan.then(new Step.LagReplicas()).sleep(length / 4).strike(fault, nodes).sleep(1);
      case SCRIPT_FLUSH, RESTART, EVICTION, CLOCK_JUMP -> plan.strike(fault, nodes).sleep(length);
    }
    if (fault.group() == Fault.Group.NETWORK
        || List.of(Fault.PAUSE, Fault.NODE_DOWN, Fault.ERROR_REPLY).contains(fault)) {
      plan.sleep(length).then(new Step.Heal(who));
    }
  }

  private List<Integer> someNodes() {
    if (!conduct.isQuorum()) {
      return List.of();
    }
    List<Integer> nodes = new ArrayList<>(conduct.nodes(0, conduct.masters()));
    Collections.shuffle(nodes, random);
    return List.copyOf(nodes.subList(0, 1 + random.nextInt(nodes.size())));
  }
}
