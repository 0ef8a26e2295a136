package dev.lockbench.cli;

import dev.lockbench.runformat.Shell;
import dev.lockbench.runformat.verify.Counterexample;
import dev.lockbench.verify.explore.Observer;
import dev.lockbench.verify.show.Columns;
import java.nio.file.Path;
import java.time.Duration;

/** Tells what verifying finds as it goes. The first thing that breaks the lock is drawn in full. */
final class VerifyNarrator implements Observer {
  private final String strategy;
  private final Progress progress;
  private boolean drewOne;

  VerifyNarrator(String strategy, Progress progress) {
    this.strategy = strategy;
    this.progress = progress;
  }

  @Override
  public void introduced(String commandsAndKeys) {
    progress.println(strategy + ", without faults:\n" + commandsAndKeys + "\n");
  }

  @Override
  public void progressed(int done, int total, Duration left) {
    progress.update(
        strategy
            + (total == 0 ? ": exploring" : ": %d of %d core schedules".formatted(done, total)),
        left);
  }

  @Override
  public void warned(String sentence) {
    progress.println(strategy + ": " + sentence + ".");
  }

  @Override
  public synchronized void found(Counterexample counterexample, boolean breaksLock, Path file) {
    if (breaksLock && !drewOne) {
      drewOne = true;
      progress.println(
          Columns.of(counterexample)
              + "\nAgain: lockbench replay "
              + Shell.word(file.toString())
              + "\n");
    }
  }
}
