package dev.lockbench.verify.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrimmerTest {
  @Test
  void aReleaseGoesWithTheOnlyStepThatCouldHaveGivenItsClientTheLock() {
    List<Step> byA = List.of(new Step.Take("A", 0), new Step.Release("A"));
    List<Step> steps =
        List.of(new Step.Take("B", 0), new Step.Release("B"), byA.get(0), byA.get(1));
    Schedule schedule = new Schedule(Fault.NONE, 1000, false, steps, List.of(), false);

    assertThat(Trimmer.without(schedule, List.of(0)).steps()).isEqualTo(byA);
  }
}
