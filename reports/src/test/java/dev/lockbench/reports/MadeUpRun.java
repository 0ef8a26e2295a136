package dev.lockbench.reports;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.RunInfo;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.LeaseSweep;
import dev.lockbench.runformat.bench.LoadSweep;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Counterexample;
import dev.lockbench.runformat.verify.Coverage;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.Timeline;
import dev.lockbench.runformat.verify.Verdict;
import dev.lockbench.runformat.verify.VerifyFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Builds a run folder with the results that a test needs. */
public final class MadeUpRun {
  private final RunFolder folder;
  private final List<StrategyVerdict> verdicts = new ArrayList<>();
  private final List<BenchResult> results = new ArrayList<>();
  private final List<LoadSweep> loadSweeps = new ArrayList<>();
  private final List<LeaseSweep> leaseSweeps = new ArrayList<>();
  private List<String> required = List.of();
  private List<String> unreached = List.of();
  private String text = "B was granted the lock while A held it.";
  private int counterexamples;
  private int polls;

  public MadeUpRun(Path path) {
    folder = RunFolder.create(path);
  }

  /** Uses this for every sentence, note, key and error text from here on. */
  public MadeUpRun saying(String text) {
    this.text = text;
    return this;
  }

  /** Adds this many commands to each counterexample from here on. */
  public MadeUpRun polling(int polls) {
    this.polls = polls;
    return this;
  }

  public MadeUpRun requiring(String... required) {
    this.required = List.of(required);
    return this;
  }

  public MadeUpRun interruptedBefore(String... strategies) {
    unreached = List.of(strategies);
    return this;
  }

  /** Every cell held, except those given like {@code "pause:exclusion=violated"}. */
  public MadeUpRun graded(String name, Grade grade, String... exceptions) {
    return gradedOn("single", name, grade, exceptions);
  }

  public MadeUpRun gradedOn(String topology, String name, Grade grade, String... exceptions) {
    List<Cell> cells = new ArrayList<>();
    for (Fault fault : Fault.values()) {
      for (Property property : Property.values()) {
        Verdict verdict = Verdict.HELD;
        for (Verdict other : Verdict.values()) {
          if (List.of(exceptions)
              .contains(fault.label() + ":" + property.label() + "=" + other.label())) {
            verdict = other;
          }
        }
        List<String> paths =
            verdict == Verdict.VIOLATED
                ? List.of(counterexample(name, topology, property))
                : List.of();
        cells.add(
            new Cell(
                topology,
                fault,
                property,
                verdict,
                verdict == Verdict.INCONCLUSIVE || verdict == Verdict.NOT_APPLICABLE ? 0 : 7,
                paths.isEmpty() ? null : paths.get(0),
                paths,
                false,
                verdict == Verdict.HELD ? "" : text));
      }
    }
    verdicts.add(
        new StrategyVerdict(
            name,
            text,
            topology,
            grade,
            grade == Grade.INCONCLUSIVE ? List.of(text) : List.of(),
            cells,
            new Coverage(4, 90, 90, 500, 30, 140),
            List.of(text),
            List.of(),
            1,
            9.5));
    return this;
  }

  public MadeUpRun measured(String name, double rate) {
    return with(MadeUpFigures.measured(name, "hot-clients", rate));
  }

  public MadeUpRun with(BenchResult result) {
    results.add(result);
    return this;
  }

  public MadeUpRun swept(String name, double rate) {
    loadSweeps.add(MadeUpFigures.loadSweep(name, rate));
    leaseSweeps.add(MadeUpFigures.leaseSweep(name, text));
    return this;
  }

  public RunFolder write() {
    folder.write(
        RunInfo.FILE,
        new RunInfo(
            1,
            "2027-01-02T08:00:00Z",
            text,
            unreached.isEmpty(),
            unreached,
            Map.of("Server", text),
            text));
    if (!verdicts.isEmpty()) {
      folder.write(VerifyFile.FILE, new VerifyFile(1, required, verdicts));
    }
    if (!results.isEmpty()) {
      folder.write(BenchFile.FILE, new BenchFile(1, results, loadSweeps, leaseSweeps));
    }
    return folder;
  }

  private String counterexample(String name, String topology, Property property) {
    String path = "counterexamples/" + counterexamples++ + ".json";
    Timeline timeline = MadeUpTimelines.twoHolders(text, polls, counterexamples);
    folder.write(
        path,
        new Counterexample(
            1,
            new Counterexample.Source(name, name, List.of(), null, Map.of("key", "s3cret")),
            topology,
            property,
            text,
            new Schedule(Fault.PAUSE, 300, false, List.of(), List.of(), false),
            timeline));
    return path;
  }
}
