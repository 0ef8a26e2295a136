package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.Layout;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Refuses a schedule that cannot be played here, before any of it is. Users may edit schedules. */
final class Playability {
  private static final int MOST_LEASES = 1000;
  private static final int MOST_CYCLES = 1000;
  private static final Set<Fault> NEED_CONTROL =
      EnumSet.of(Fault.SCRIPT_FLUSH, Fault.RESTART, Fault.FAILOVER);

  private Playability() {}

  static void check(Schedule schedule, Layout layout, int nodeCount, boolean ownsServers) {
    for (Step step : schedule.steps()) {
      if (step instanceof Step.Inject inject) {
        require(
            !isOfServers(inject.fault())
                && inject.fault() != Fault.NONE
                && inject.fault() != Fault.CLOCK_SKEW,
            () ->
                "injects "
                    + inject.fault().label()
                    + ", which is not a fault of a client's connection");
        require(
            inject.fault() != Fault.ERROR_REPLY || inject.error() != null,
            () -> "injects error-reply with no \"error\"; add the reply, such as \"BUSY\"");
        Aim aim = inject.aim();
        require(
            aim == null || aim.occurrence() >= 0,
            () -> "aims at a negative occurrence; count from 1, or use 0 for all");
        checkNodes(inject.nodes(), nodeCount);
      } else if (step instanceof Step.Strike strike) {
        require(
            isOfServers(strike.fault()),
            () -> "strikes with " + strike.fault().label() + ", which is not a fault of servers");
        require(
            ownsServers || !NEED_CONTROL.contains(strike.fault()),
            () ->
                "has a "
                    + strike.fault().label()
                    + ", which lockbench never does to your own Redis; leave out --redis");
        checkNodes(strike.nodes(), nodeCount);
        if (strike.fault() == Fault.FAILOVER) {
          checkReplica(schedule, layout);
        }
      } else if (step instanceof Step.LagReplicas) {
        require(
            ownsServers,
            () ->
                "cuts off replicas, which lockbench never does to your own Redis; leave out --redis");
        checkReplica(schedule, layout);
      } else if (step instanceof Step.Cycle cycle) {
        require(
            cycle.times() >= 0 && cycle.times() <= MOST_CYCLES,
            () -> "cycles " + cycle.times() + " times; use 0 to " + MOST_CYCLES);
      } else if (step instanceof Step.Timed timed) {
        require(
            timed.leases() >= 0 && timed.leases() <= MOST_LEASES,
            () -> "has a time of " + timed.leases() + " leases; use 0 to " + MOST_LEASES);
      }
    }
  }

  private static boolean isOfServers(Fault fault) {
    return fault.losesData() || fault == Fault.SCRIPT_FLUSH;
  }

  private static void checkReplica(Schedule schedule, Layout layout) {
    require(
        layout != Layout.QUORUM,
        () -> "needs a replica, and a quorum has none; use a restart instead");
    require(
        layout != Layout.SINGLE || schedule.fault() == Fault.FAILOVER,
        () -> "needs a replica; set its \"fault\" to \"failover\", which brings one");
  }

  private static void checkNodes(List<Integer> nodes, int count) {
    nodes.forEach(
        node ->
            require(
                node >= 0 && node < count,
                () -> "names the node " + node + ", but this topology has 0 to " + (count - 1)));
  }

  private static void require(boolean condition, Supplier<String> complaint) {
    if (!condition) {
      throw new IllegalArgumentException("the schedule " + complaint.get());
    }
  }
}
