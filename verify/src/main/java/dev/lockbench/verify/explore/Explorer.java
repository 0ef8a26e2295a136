package dev.lockbench.verify.explore;

import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Coverage;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.verify.property.Judge;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.schedule.Catalogue;
import dev.lockbench.verify.schedule.Conduct;
import dev.lockbench.verify.schedule.RandomSchedules;
import dev.lockbench.verify.schedule.Situation;
import dev.lockbench.verify.show.Introduction;
import dev.lockbench.verify.trial.Stage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Verifies one strategy on one stage: learns its commands, runs the schedules, and grades it. */
public final class Explorer {
  /** Kept from the budget for stopping servers and writing the report. */
  private static final Duration WRAP_UP = Duration.ofMillis(2500);

  private static final Duration TICK = Duration.ofMillis(200);
  private static final int EPISODES_AT_ONCE = 4;

  private final Stage stage;
  private final Exploration exploration;
  private final RunFolder folder;
  private final Observer observer;
  private final Runner runner;
  private final Rehearsals rehearsals;
  private final Archive archive;
  private final Scoreboard scoreboard = new Scoreboard();
  private final Inquiry inquiry;
  private final Crew followUps;
  private final long started;
  private final Set<Schedule> core = new HashSet<>();
  private final Set<Schedule> unfinished = ConcurrentHashMap.newKeySet();
  private final AtomicInteger coreDone = new AtomicInteger();
  private final AtomicInteger coreTried = new AtomicInteger();
  private final AtomicInteger pairsTried = new AtomicInteger();
  private int pairs;
  private volatile boolean workable = true;

  /** The budget counts from {@code started}, a reading of {@link System#nanoTime()}. */
  public Explorer(
      Stage stage, Exploration exploration, RunFolder folder, Observer observer, long started) {
    this.stage = stage;
    this.exploration = exploration;
    this.folder = folder;
    this.observer = observer;
    this.started = started;
    this.runner = new Runner(stage);
    this.rehearsals = new Rehearsals(runner);
    this.archive = new Archive(stage, folder);
    this.inquiry = new Inquiry(runner, scoreboard, this::establish);
    this.followUps = new Crew(stage.threads(), 0);
  }

  public StrategyVerdict explore() throws InterruptedException {
    try {
      observer.introduced(Introduction.of(rehearsals.introduce()));
      rehearsals.watch(situation -> !situation.isSlow());
      Crew slowRehearsals = new Crew(stage.threads(), 0);
      slowRehearsals.startAtOnce(() -> rehearsals.watch(Situation::isSlow));
      // The first time, loading the code for waiting can pass for silence.
      rehearsals.watch(situation -> !situation.isSlow() && situation.involvesWaiting());
      if (exploration.random()) {
        finish(slowRehearsals);
        runEpisodes();
      } else {
        runCore(slowRehearsals);
        runPairs();
      }
      if (!finish(followUps)) {
        inquiry.abandon();
      }
      scoreboard.unrepeated().forEach(this::establish);
    } catch (Rehearsals.Unworkable unworkable) {
      workable = false;
      Stream.of(Fault.values())
          .forEach(fault -> scoreboard.doubt(fault, List.of(Property.values()), unworkable.why));
    }
    return verdict();
  }

  private void runCore(Crew slowRehearsals) throws InterruptedException {
    // A process takes far more memory than a client in this JVM.
    Crew crew = new Crew(stage.threads(), stage.strategy().runsAsProcess() ? 32 : 96);
    startNewCore(crew);
    finish(slowRehearsals);
    startNewCore(crew);
    if (!finish(crew)) {
      unfinished.forEach(
          schedule ->
              scoreboard.doubt(
                  schedule.fault(),
                  List.of(Property.values()),
                  "the budget ended after the lock was found broken"));
    }
  }

  private void startNewCore(Crew crew) throws InterruptedException {
    Scope scope = scope();
    List<Schedule> fresh =
        new ArrayList<>(
            catalogue().core().stream()
                .filter(schedule -> scope.includes(schedule.fault()))
                .filter(core::add)
                .toList());
    Collections.shuffle(fresh, new Random(exploration.seed()));
    fresh.sort(Comparator.comparingInt(Catalogue::urgency).thenComparing(Catalogue::isAimed));
    for (Schedule schedule : fresh) {
      unfinished.add(schedule);
      crew.start(() -> runCore(schedule));
      reportProgress();
    }
  }

  private void runCore(Schedule schedule) throws InterruptedException {
    Trace first = runAndJudge(schedule);
    // A command that depends on timing may come the next time.
    Trace trace =
        first.struck().isEmpty() && first.trouble().isEmpty() ? runAndJudge(schedule) : first;
    trace
        .trouble()
        .ifPresent(
            trouble ->
                scoreboard.doubt(
                    schedule.fault(), List.of(Property.values()), trouble.explanation()));
    coreTried.addAndGet(trace.struck().isPresent() ? 1 : 0);
    unfinished.remove(schedule);
    coreDone.incrementAndGet();
    scoreboard.noteAim(schedule.fault(), trace.struck().isPresent());
    if (schedule.fault() == Fault.CLOCK_JUMP && trace.readsServerClock()) {
      scoreboard.doubt(
          Fault.CLOCK_JUMP,
          List.of(Property.EXCLUSION),
          "the lock reads TIME, which the emulated jump does not move");
    }
  }

  /** More faults cannot change the grade of a broken lock, so its budget is not used up. */
  private void runPairs() throws InterruptedException {
    List<Schedule> candidates = new ArrayList<>(catalogue().pairs(scope()::includes));
    pairs = candidates.size();
    Collections.shuffle(candidates, new Random(exploration.seed()));
    Crew crew = new Crew(stage.threads(), stage.strategy().runsAsProcess() ? 8 : 48);
    for (Schedule pair : candidates) {
      // What is found late must still be confirmed, which takes a few leases.
      if (scoreboard.isBroken() || timeLeft().compareTo(pair.leases(3)) < 0) {
        break;
      }
      crew.start(
          () ->
              pairsTried.addAndGet(
                  runAndJudge(pair).faults().stream()
                              .map(fault -> fault.fault() + fault.actor())
                              .distinct()
                              .count()
                          > 1
                      ? 1
                      : 0));
      reportProgress();
    }
    crew.awaitAll(scoreboard.isBroken() ? Duration.ZERO : timeLeft());
    crew.cancel();
  }

  private void runEpisodes() throws InterruptedException {
    Random random = new Random(exploration.seed());
    RandomSchedules schedules = new RandomSchedules(rehearsals.conduct(), hasThreads(), random);
    List<Fault> faults =
        new ArrayList<>(Stream.of(Fault.values()).filter(scope()::includes).toList());
    Crew crew = new Crew(stage.threads(), EPISODES_AT_ONCE);
    // No hold in an episode is long enough to be renewed.
    catalogue().renewals().stream()
        .filter(schedule -> faults.contains(schedule.fault()))
        .forEach(schedule -> crew.startAtOnce(() -> runAndJudge(schedule)));
    for (int count = 0;
        !faults.isEmpty() && (count == 0 || timeLeft().compareTo(RandomSchedules.EPISODE) > 0);
        count++) {
      if (count % faults.size() == 0) {
        Collections.shuffle(faults, random);
      }
      Schedule episode = schedules.episode(faults.get(count % faults.size()));
      crew.start(() -> runAndJudge(episode));
      reportProgress();
    }
    finish(crew);
  }

  private Trace runAndJudge(Schedule schedule) throws InterruptedException {
    List<Trace> attempts = runner.attempts(schedule, false);
    Scope scope = scope();
    for (Trace trace : attempts) {
      archive.record(trace);
      scoreboard.addEvidence(trace);
      Stream.of(Property.values())
          .flatMap(property -> Finding.in(trace, property).stream())
          .filter(
              finding ->
                  finding.property().weight() != Property.Weight.ADVISORY
                      || scope.whyNot(finding.fault(), finding.property()).isEmpty())
          // The partition schedules show the same, and take less time to confirm.
          .filter(
              finding ->
                  !Judge.restsOnTime(finding.property())
                      || trace.faults().stream()
                          .allMatch(fault -> fault.asLived() == fault.fault()))
          .forEach(finding -> followUps.startAtOnce(() -> inquiry.follow(finding)));
    }
    return attempts.get(attempts.size() - 1);
  }

  private void establish(Finding finding) {
    Archive.Saved saved = archive.save(finding);
    scoreboard.noteViolation(finding, saved.counterexample().sentence(), saved.path());
    observer.found(saved.counterexample(), finding.breaksLock(), folder.resolve(saved.path()));
  }

  /** Whether it got done. A broken lock's last trials are not waited for beyond the budget. */
  private boolean finish(Crew crew) throws InterruptedException {
    while (!crew.awaitAll(TICK)) {
      if (scoreboard.isBroken() && !exploration.budget().isZero() && timeLeft().isNegative()) {
        crew.cancel();
        return false;
      }
      reportProgress();
    }
    return true;
  }

  private void reportProgress() {
    int done = coreDone.get();
    Duration forCore =
        done * 10 < core.size()
            ? Duration.ofSeconds(10)
            : elapsed().multipliedBy(core.size() - done).dividedBy(Math.max(1, done));
    observer.progressed(
        done, core.size(), Collections.max(List.of(forCore, timeLeft().plus(WRAP_UP))));
  }

  private StrategyVerdict verdict() {
    LoadedStrategy strategy = stage.strategy();
    String topology = stage.topology().label();
    List<Cell> cells = scoreboard.cells(topology, scope());
    Grade grade = Grading.grade(cells, stage.testbed().ownsServers());
    Conduct conduct = rehearsals.conduct();
    return new StrategyVerdict(
        strategy.name(),
        strategy.description(),
        topology,
        grade,
        grade == Grade.INCONCLUSIVE ? Grading.missing(cells) : List.of(),
        cells,
        new Coverage(
            conduct.boundaries().size(),
            core.size(),
            coreTried.get(),
            pairs,
            pairsTried.get(),
            stage.trials()),
        conduct.traits().notes(),
        archive.saveHistory(),
        exploration.seed(),
        elapsed().toMillis() / 1e3);
  }

  private Scope scope() {
    return new Scope(
        rehearsals.conduct(),
        workable,
        stage.strategy().runsAsProcess(),
        stage.testbed().ownsServers(),
        exploration.faults());
  }

  private Catalogue catalogue() {
    return new Catalogue(rehearsals.conduct(), hasThreads());
  }

  private boolean hasThreads() {
    return !stage.strategy().runsAsProcess();
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  private Duration timeLeft() {
    return exploration.budget().minus(WRAP_UP).minus(elapsed());
  }
}
