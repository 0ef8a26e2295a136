package dev.lockbench.verify.show;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Timeline;
import dev.lockbench.verify.property.Ruling;
import dev.lockbench.verify.property.TraceBuilder;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelinesTest {
  @Test
  void ofCommandsRepeatedToSeveralNodesEachNodeShowsTheFirstAndLast() {
    TraceBuilder trial = TraceBuilder.under(Fault.NONE).nodes(2);
    for (int millis = 0; millis < 100; millis++) {
      trial.sentTo(millis % 2, "A", millis, millis);
    }
    var violation = new Ruling.Violated(0, Duration.ofSeconds(1).toNanos(), List.of("A"), "");

    Timeline timeline = new Timelines(trial.trace(), Property.RECOVERY, violation).build();

    assertThat(timeline.commands())
        .extracting(command -> command.sent() / 1000)
        .containsExactly(0L, 1L, 98L, 99L);
  }
}
