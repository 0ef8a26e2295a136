package dev.lockbench.verify.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.api.Topology;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Verdict;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.verify.PlainLock;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Stall;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.trial.Stage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real trials, whose records are then changed to what a busy or a quiet machine would leave. */
class BusyMachineTest {
  private static final Map<Map<String, String>, Map<Schedule, Trace>> PLAYED = new HashMap<>();

  @TempDir Path folder;

  @Test
  void aFindingThatRestsOnTimeIsNeverReportedFromAStalledMachine() throws Exception {
    Cell cell = recoveryAfterACrash(Map.of("forever", ""), (trace, count) -> stalled(trace));

    assertThat(cell.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(cell.note()).contains("too busy to confirm");
  }

  @Test
  void itIsConfirmedOnceTheMachineIsQuiet() throws Exception {
    // One look before shrinking, and one confirmation.
    int busyRuns = 2;
    Cell cell =
        recoveryAfterACrash(
            Map.of("forever", ""),
            (trace, count) ->
                count <= busyRuns ? stalled(trace) : with(trace, trace.calls(), List.of()));

    assertThat(cell.verdict()).isEqualTo(Verdict.VIOLATED);
  }

  @Test
  void aCellWithoutEvidenceGetsASecondRound() throws Exception {
    assertThat(recoveryWithoutProbesFor(1)).isEqualTo(Verdict.HELD);
    assertThat(recoveryWithoutProbesFor(Integer.MAX_VALUE)).isEqualTo(Verdict.INCONCLUSIVE);
  }

  private Verdict recoveryWithoutProbesFor(int rounds) throws InterruptedException {
    return recoveryAfterACrash(
            Map.of(),
            (trace, count) ->
                with(
                    trace,
                    trace.calls().stream()
                        .filter(call -> count > rounds || !trace.isProbe(call.step()))
                        .toList(),
                    List.of()))
        .verdict();
  }

  /** Each schedule is played once. The change also gets how often it has been asked for. */
  private Cell recoveryAfterACrash(
      Map<String, String> params, BiFunction<Trace, Integer, Trace> change)
      throws InterruptedException {
    Map<Schedule, Trace> played =
        PLAYED.computeIfAbsent(params, first -> new ConcurrentHashMap<>());
    Map<Schedule, Integer> counts = new ConcurrentHashMap<>();
    try (Testbed testbed = Testbeds.local();
        LoadedStrategy strategy = Strategies.load(PlainLock.class, params);
        Stage stage = new Stage(strategy, Topology.SINGLE, testbed)) {
      Runner.Trials trials =
          (schedule, urgent) -> {
            if (!played.containsKey(schedule)) {
              played.put(schedule, new Runner(stage).run(schedule, urgent));
            }
            Trace trace = played.get(schedule);
            return schedule.fault() == Fault.CRASH
                ? change.apply(trace, counts.merge(schedule, 1, Integer::sum))
                : trace;
          };
      Exploration crashes = Exploration.core().withFaults(Set.of(Fault.CRASH));
      return new Explorer(
              new Runner(stage, trials),
              crashes,
              RunFolder.createUnder(folder),
              Observer.NONE,
              System.nanoTime())
          .explore().cells().stream()
              .filter(cell -> cell.fault() == Fault.CRASH && cell.property() == Property.RECOVERY)
              .findFirst()
              .orElseThrow();
    }
  }

  private static Trace stalled(Trace trace) {
    long start = trace.stepStarts().get(0);
    return with(trace, trace.calls(), List.of(new Stall(start, start + trace.lease())));
  }

  private static Trace with(Trace trace, List<Call> calls, List<Stall> stalls) {
    return new Trace(
        trace.schedule(),
        trace.traits(),
        trace.key(),
        trace.nodes(),
        calls,
        trace.promises(),
        trace.asides(),
        trace.accesses(),
        trace.traffic(),
        trace.scripts(),
        trace.faults(),
        trace.stepStarts(),
        trace.sweep(),
        stalls,
        trace.trouble());
  }
}
