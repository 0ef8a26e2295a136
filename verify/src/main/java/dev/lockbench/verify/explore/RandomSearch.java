package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Coverage;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.verify.schedule.RandomSchedules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs episodes of faults at random times until the budget is used up. */
record RandomSearch(
    Examiner examiner, Supplier<Scope> scope, Budget budget, Observer observer, long seed)
    implements Search {
  private static final int EPISODES_AT_ONCE = 4;

  @Override
  public void run(Crew slowRehearsals) throws InterruptedException {
    examiner.finish(slowRehearsals, this::reportProgress);
    Scope now = scope.get();
    Random random = new Random(seed);
    RandomSchedules schedules = new RandomSchedules(now.conduct(), !now.isProcess(), random);
    List<Fault> faults = new ArrayList<>(Stream.of(Fault.values()).filter(now::includes).toList());
    Crew crew = examiner.crew(EPISODES_AT_ONCE);
    // No hold in an episode is long enough to be renewed.
    now.catalogue().renewals().stream()
        .filter(schedule -> faults.contains(schedule.fault()))
        .forEach(schedule -> crew.startAtOnce(() -> examiner.examine(schedule)));
    for (int count = 0;
        !faults.isEmpty()
            && (count == 0 || budget.leftForTrials().compareTo(RandomSchedules.EPISODE) > 0);
        count++) {
      if (count % faults.size() == 0) {
        Collections.shuffle(faults, random);
      }
      Fault fault = faults.get(count % faults.size());
      Schedule episode = schedules.episode(fault);
      crew.start(() -> examiner.examine(episode));
      schedules
          .loneWaiter(fault)
          .ifPresent(schedule -> crew.startAtOnce(() -> examiner.examine(schedule)));
      reportProgress();
    }
    examiner.finish(crew, this::reportProgress);
  }

  @Override
  public void reportProgress() {
    observer.progressed(0, 0, Collections.max(List.of(RandomSchedules.EPISODE, budget.left())));
  }

  @Override
  public Coverage coverage(int boundaries, int trials) {
    return new Coverage(boundaries, 0, 0, 0, 0, trials);
  }
}
