package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Counterexample;
import java.nio.file.Path;
import java.time.Duration;

/** Hears how an exploration goes. Called from several threads. */
public interface Observer {
  /** Hears nothing. */
  Observer NONE = new Observer() {};

  /** What the lock was seen to do without faults, so that a wrong adapter shows at once. */
  default void introduced(String commandsAndKeys) {}

  default void progressed(int done, int total, Duration left) {}

  /** A violation, confirmed, shrunk and saved in that file. */
  default void found(Counterexample counterexample, boolean breaksLock, Path file) {}

  /** Something is wrong with the lock that no property covers. */
  default void warned(String sentence) {}
}
