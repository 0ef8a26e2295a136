package dev.lockbench.verify.trial;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.Layout;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlayabilityTest {
  @Test
  void nothingThatNeedsControlOfTheServerIsPlayedOnAUsersRedis() {
    for (Fault fault : List.of(Fault.SCRIPT_FLUSH, Fault.RESTART, Fault.FAILOVER)) {
      assertRefused(new Step.Strike(fault, List.of(), false), "never does to your own Redis");
    }
    assertRefused(new Step.LagReplicas(), "never does to your own Redis");
  }

  @Test
  void aMistakeInAnEditedScheduleIsNamed() {
    assertRefused(new Step.Cycle("A", 2_000_000_000), "times; use 0 to 1000");
    assertRefused(
        new Step.Inject(Fault.ERROR_REPLY, "A", List.of(), null, null), "with no \"error\"");
    assertRefused(
        new Step.Inject(Fault.PAUSE, "A", List.of(), new Aim(Aim.ANY, -3, false), null),
        "negative occurrence");
    assertRefused(new Step.Sleep(-1), "a time of -1.0 leases");
    assertRefused(
        new Step.Inject(Fault.PARTITION, "A", List.of(7), null, null), "names the node 7");
    assertRefused(new Step.Inject(Fault.RESTART, "A", List.of(), null, null), "injects restart");
    assertRefused(new Step.Strike(Fault.PAUSE, List.of(), false), "strikes with pause");
  }

  @Test
  void aStepThatNeedsAReplicaSaysHowToGetOne() {
    for (Step step :
        List.of(new Step.LagReplicas(), new Step.Strike(Fault.FAILOVER, List.of(), false))) {
      assertRefused(step, Layout.SINGLE, true, "set its \"fault\" to \"failover\"");
      assertRefused(step, Layout.QUORUM, true, "a quorum has none");
    }
  }

  private static void assertRefused(Step step, String message) {
    assertRefused(step, Layout.SINGLE, false, message);
  }

  private static void assertRefused(Step step, Layout layout, boolean ownsServers, String message) {
    Schedule schedule = new Schedule(Fault.NONE, 400, false, List.of(step), List.of(), false);

    assertThatThrownBy(() -> Playability.check(schedule, layout, 1, ownsServers))
        .hasMessageContaining(message);
  }
}
