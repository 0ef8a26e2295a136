package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Coverage;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.schedule.Catalogue;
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
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs the whole core, and then as many pairs of faults as the budget has room for. */
final class AimedSearch implements Search {
  private final Examiner examiner;
  private final Supplier<Scope> scope;
  private final Scoreboard scoreboard;
  private final Budget budget;
  private final Observer observer;
  private final long seed;
  private final Set<Schedule> core = new HashSet<>();
  private final Set<Schedule> unfinished = ConcurrentHashMap.newKeySet();
  private final AtomicInteger coreDone = new AtomicInteger();
  private final AtomicInteger coreTried = new AtomicInteger();
  private final AtomicInteger pairsTried = new AtomicInteger();
  private int pairs;

  AimedSearch(
      Examiner examiner,
      Supplier<Scope> scope,
      Scoreboard scoreboard,
      Budget budget,
      Observer observer,
      long seed) {
    this.examiner = examiner;
    this.scope = scope;
    this.scoreboard = scoreboard;
    this.budget = budget;
    this.observer = observer;
    this.seed = seed;
  }

  @Override
  public void run(Crew slowRehearsals) throws InterruptedException {
    // A process takes far more memory than a client in this JVM.
    Crew crew = examiner.crew(scope.get().isProcess() ? 32 : 96);
    startNewCore(crew);
    examiner.finish(slowRehearsals, this::reportProgress);
    startNewCore(crew);
    if (!examiner.finish(crew, this::reportProgress)) {
      unfinished.forEach(
          schedule ->
              scoreboard.doubt(
                  schedule.fault(), "the budget ended after the lock was found broken"));
    }
    fillGaps(crew);
    runPairs();
  }

  @Override
  public void reportProgress() {
    int done = coreDone.get();
    Duration forCore =
        done * 10 < core.size()
            ? Duration.ofSeconds(10)
            : budget.elapsed().multipliedBy(core.size() - done).dividedBy(Math.max(1, done));
    observer.progressed(done, core.size(), Collections.max(List.of(forCore, budget.left())));
  }

  @Override
  public Coverage coverage(int boundaries, int trials) {
    return new Coverage(boundaries, core.size(), coreTried.get(), pairs, pairsTried.get(), trials);
  }

  /** Some cells rest on one trial, which a stall can spoil. The machine is quieter by now. */
  private void fillGaps(Crew crew) throws InterruptedException {
    if (scoreboard.isBroken()) {
      return;
    }
    Scope now = scope.get();
    List<Fault> open =
        Stream.of(Fault.values()).filter(fault -> scoreboard.lacksEvidence(fault, now)).toList();
    for (Schedule schedule : core) {
      if (open.contains(schedule.fault())) {
        crew.start(() -> examiner.examine(schedule));
      }
    }
    examiner.finish(crew, this::reportProgress);
  }

  private void startNewCore(Crew crew) throws InterruptedException {
    Scope now = scope.get();
    List<Schedule> fresh =
        new ArrayList<>(
            now.catalogue().core().stream()
                .filter(schedule -> now.includes(schedule.fault()))
                .filter(core::add)
                .toList());
    Collections.shuffle(fresh, new Random(seed));
    fresh.sort(Comparator.comparingInt(Catalogue::urgency).thenComparing(Catalogue::isAimed));
    for (Schedule schedule : fresh) {
      unfinished.add(schedule);
      crew.start(() -> runCore(schedule));
      reportProgress();
    }
  }

  private void runCore(Schedule schedule) throws InterruptedException {
    Trace first = examiner.examine(schedule);
    // A command that depends on timing may come the next time.
    Trace trace =
        first.struck().isEmpty() && first.trouble().isEmpty() ? examiner.examine(schedule) : first;
    trace.trouble().ifPresent(trouble -> scoreboard.doubt(schedule.fault(), trouble.explanation()));
    coreTried.addAndGet(trace.struck().isPresent() ? 1 : 0);
    unfinished.remove(schedule);
    coreDone.incrementAndGet();
    scoreboard.noteAim(schedule.fault(), trace.struck().isPresent());
  }

  /** More faults cannot change the grade of a broken lock, so its budget is not used up. */
  private void runPairs() throws InterruptedException {
    Scope now = scope.get();
    List<Schedule> candidates = new ArrayList<>(now.catalogue().pairs(now::includes));
    pairs = candidates.size();
    Collections.shuffle(candidates, new Random(seed));
    Crew crew = examiner.crew(now.isProcess() ? 8 : 48);
    for (Schedule pair : candidates) {
      // What is found late must still be confirmed, which takes a few leases.
      if (scoreboard.isBroken() || budget.leftForTrials().compareTo(pair.leases(3)) < 0) {
        break;
      }
      crew.start(() -> pairsTried.addAndGet(bothStruck(examiner.examine(pair)) ? 1 : 0));
      reportProgress();
    }
    crew.awaitAll(scoreboard.isBroken() ? Duration.ZERO : budget.leftForTrials());
    crew.cancel();
  }

  private static boolean bothStruck(Trace trace) {
    return trace.faults().stream().map(fault -> fault.fault() + fault.actor()).distinct().count()
        > 1;
  }
}
