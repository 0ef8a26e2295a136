package dev.lockbench.verify.explore;

import dev.lockbench.linearizability.lease.LeaseCall;
import dev.lockbench.linearizability.lease.LeaseHistory;
import dev.lockbench.linearizability.lease.Nemesis;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.WholeFile;
import dev.lockbench.runformat.verify.Counterexample;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.show.Counterexamples;
import dev.lockbench.verify.trial.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Saves one strategy's counterexamples and history in the run folder. */
final class Archive {
  /** More than the processes in any one trial. */
  private static final int PROCESSES_PER_TRIAL = 100;

  private final Stage stage;
  private final RunFolder folder;
  private final String name;
  private final Map<String, Integer> saved = new HashMap<>();
  private final List<LeaseCall> history = new ArrayList<>();
  private final List<Nemesis> nemesis = new ArrayList<>();
  private int trials;

  /** A counterexample, its path in the run folder, and the file that leads to. */
  record Saved(Counterexample counterexample, String path, Path file) {}

  Archive(Stage stage, RunFolder folder) {
    this.stage = stage;
    this.folder = folder;
    boolean usual = stage.topology() == stage.strategy().traits().simplestTopology();
    this.name =
        RunFolder.fileName(stage.strategy().name()) + (usual ? "" : "-" + stage.topology().label());
  }

  /** Adds a trial to the history, unless Redis lost data, after which no lock can exclude. */
  synchronized void record(Trace trace) {
    if (trace.faults().stream().anyMatch(fault -> fault.fault().losesData())) {
      return;
    }
    int first = PROCESSES_PER_TRIAL * trials++;
    for (LeaseCall call : trace.history()) {
      history.add(
          new LeaseCall(
              first + call.process(),
              call.key(),
              call.kind(),
              call.start(),
              call.end(),
              call.outcome(),
              call.amount(),
              call.token()));
    }
    nemesis.addAll(nemesisOf(trace));
  }

  synchronized Saved save(Finding finding) {
    String stem =
        "counterexamples/%s/%s-%s"
            .formatted(name, finding.fault().label(), finding.property().label());
    int count = saved.merge(stem, 1, Integer::sum);
    String numbered = count == 1 ? stem : stem + "-" + count;
    Counterexample counterexample =
        Counterexamples.of(
            stage.strategy(),
            stage.topology(),
            finding.property(),
            finding.trace(),
            finding.violation());
    String path = numbered + ".json";
    folder.write(path, counterexample);
    if (finding.property() == Property.EXCLUSION) {
      write(numbered + ".edn", finding.trace().history(), nemesisOf(finding.trace()));
    }
    return new Saved(counterexample, path, folder.resolve(path));
  }

  /** Returns the paths of what was written. */
  synchronized List<String> saveHistory() {
    if (history.isEmpty()) {
      return List.of();
    }
    String path = "histories/" + name + ".edn";
    write(path, history, nemesis);
    return List.of(path);
  }

  private void write(String path, List<LeaseCall> calls, List<Nemesis> faults) {
    WholeFile.write(folder.resolve(path), out -> LeaseHistory.write(calls, faults, out));
  }

  private static List<Nemesis> nemesisOf(Trace trace) {
    return trace.faults().stream()
        .map(
            fault ->
                new Nemesis(
                    fault.start(),
                    fault.fault().label(),
                    (trace.key() + " " + fault.actor()).trim()))
        .toList();
  }
}
