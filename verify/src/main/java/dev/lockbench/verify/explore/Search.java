package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Coverage;

/** A way to choose the schedules that a lock is tried with. */
sealed interface Search permits AimedSearch, RandomSearch {
  /** Begins while the slow rehearsals are still running, and returns when its trials are over. */
  void run(Crew slowRehearsals) throws InterruptedException;

  void reportProgress();

  Coverage coverage(int boundaries, int trials);
}
