package dev.lockbench.loader.program;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How long a program may take before it counts as hung. One that has never given a certain answer
 * is probably wrong, and the user should hear so soon; one that has may be waiting out a fault.
 */
final class Patience {
  private static final int FACTOR_ONCE_ANSWERED = 10;

  private final Duration atFirst;
  private final Set<String> answered = ConcurrentHashMap.newKeySet();

  Patience(Duration atFirst) {
    this.atFirst = atFirst;
  }

  Duration with(String question) {
    return answered.contains(question) ? atFirst.multipliedBy(FACTOR_ONCE_ANSWERED) : atFirst;
  }

  void wasAnswered(String question) {
    answered.add(question);
  }
}
