package dev.lockbench.verify.explore;

import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.ThreadLeak;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.verify.schedule.Conduct;
import dev.lockbench.verify.schedule.Situation;
import dev.lockbench.verify.show.Introduction;
import dev.lockbench.verify.trial.Stage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Verifies one strategy on one stage: learns its commands, runs a search, and grades it. */
public final class Explorer {
  private final Stage stage;
  private final Exploration exploration;
  private final Observer observer;
  private final Budget budget;
  private final Rehearsals rehearsals;
  private final Archive archive;
  private final Scoreboard scoreboard = new Scoreboard();
  private final Examiner examiner;
  private final Search search;
  private volatile boolean workable = true;

  /** The budget counts from {@code started}, a reading of {@link System#nanoTime()}. */
  public Explorer(
      Runner runner, Exploration exploration, RunFolder folder, Observer observer, long started) {
    this.stage = runner.stage();
    this.exploration = exploration;
    this.observer = observer;
    this.budget = new Budget(exploration.budget(), started);
    this.rehearsals = new Rehearsals(runner);
    this.archive = new Archive(stage, folder);
    this.examiner = new Examiner(runner, this::scope, scoreboard, archive, observer, budget);
    this.search =
        exploration.random()
            ? new RandomSearch(examiner, this::scope, budget, observer, exploration.seed())
            : new AimedSearch(
                examiner, this::scope, scoreboard, budget, observer, exploration.seed());
  }

  public StrategyVerdict explore() throws InterruptedException {
    try {
      observer.introduced(Introduction.of(rehearsals.introduce()));
      rehearsals.watch(situation -> !situation.isSlow());
      Crew slowRehearsals = examiner.crew(0);
      slowRehearsals.startAtOnce(() -> rehearsals.watch(Situation::isSlow));
      // The first time, loading the code for waiting can pass for silence.
      rehearsals.watch(situation -> !situation.isSlow() && situation.involvesWaiting());
      search.run(slowRehearsals);
      examiner.conclude(search::reportProgress);
    } catch (Rehearsals.Unworkable unworkable) {
      workable = false;
      Stream.of(Fault.values()).forEach(fault -> scoreboard.doubt(fault, unworkable.why));
    }
    return verdict();
  }

  private StrategyVerdict verdict() {
    LoadedStrategy strategy = stage.strategy();
    String topology = stage.topology().label();
    List<Cell> cells = scoreboard.cells(topology, scope());
    Grade grade = Grading.grade(cells, stage.testbed().ownsServers());
    Conduct conduct = rehearsals.conduct();
    Optional<String> leak = strategy.threadLeak().map(ThreadLeak::describe);
    leak.ifPresent(observer::warned);
    return new StrategyVerdict(
        strategy.name(),
        strategy.description(),
        topology,
        grade,
        grade == Grade.INCONCLUSIVE ? Grading.missing(cells) : List.of(),
        cells,
        search.coverage(conduct.boundaries().size(), stage.trials()),
        leak.map(conduct.traits()::withNote).orElse(conduct.traits()).notes(),
        archive.saveHistory(),
        exploration.seed(),
        budget.elapsed().toMillis() / 1e3);
  }

  /** It grows as the rehearsals show more of the lock. */
  private Scope scope() {
    return new Scope(
        rehearsals.conduct(),
        workable,
        stage.strategy().runsAsProcess(),
        stage.testbed().ownsServers(),
        exploration.faults());
  }
}
