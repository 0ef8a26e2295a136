package dev.lockbench.reports;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Timeline;
import dev.lockbench.runformat.verify.Timeline.Call;
import dev.lockbench.runformat.verify.Timeline.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;

/** Timelines with a known story. */
final class MadeUpTimelines {
  private MadeUpTimelines() {}

  /** A outstays its lease and deletes B's key, so C gets in; C has polled {@code polls} times. */
  static Timeline twoHolders(String key, int polls, long seed) {
    List<Command> commands =
        new ArrayList<>(
            List.of(
                command("A", 200, "SET " + key + " a NX PX 300", "OK"),
                command("B", 320_200, "SET " + key + " b NX PX 300", "OK"),
                command("A", 400_200, "EVALSHA script-1 1 " + key, "1"),
                command("C", 401_200, "SET " + key + " c NX PX 300", "OK")));
    Random random = new Random(seed);
    for (int i = 0; i < polls; i++) {
      commands.add(
          command(
              "C",
              2_000 + i * 2_000L + random.nextInt(900),
              "SET " + key + " " + new UUID(random.nextLong(), random.nextLong()) + " NX PX 300",
              "(nil)"));
    }
    return new Timeline(
        List.of("A", "B", "C"),
        List.of("redis"),
        List.of(
            new Call("A", 0, 700, "acquire", "granted"),
            new Call("B", 320_000, 320_700, "acquire", "granted"),
            new Call("A", 400_000, 400_700, "release", "done"),
            new Call("C", 401_000, 401_700, "acquire", "granted")),
        commands,
        List.of(
            new Timeline.Held("A", 700, 295_000, 400_000L, null),
            new Timeline.Held("B", 320_700, 615_000, null, null),
            new Timeline.Held("C", 401_700, 696_000, null, null)),
        List.of(new Timeline.FaultSpan("A", Fault.PAUSE, 1_000, 399_000, key)),
        new Timeline.Violation(401_700, 615_000, List.of("B", "C")),
        Map.of("script-1", "return redis.call('del', KEYS[1]) -- " + key));
  }

  /** Writes by five clients at plain positions, the last of which is at fault. */
  static Timeline history(int calls, String result) {
    List<Call> all =
        IntStream.range(0, calls)
            .mapToObj(i -> new Call("p" + i % 5, 2L * i, 2L * i + 5, "write " + i, result))
            .toList();
    Call last = all.get(calls - 1);
    return new Timeline(
        List.of("p0", "p1", "p2", "p3", "p4"),
        List.of(),
        all,
        List.of(),
        List.of(),
        List.of(),
        new Timeline.Violation(last.start(), last.end(), List.of(last.client())),
        Map.of());
  }

  private static Command command(String client, long sent, String text, String reply) {
    return new Command(client, "redis", sent, sent + 100, sent + 300, text, reply);
  }
}
