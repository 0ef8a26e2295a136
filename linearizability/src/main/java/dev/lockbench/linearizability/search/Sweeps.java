package dev.lockbench.linearizability.search;

import dev.lockbench.linearizability.search.Sweep.Excess;

/** Sweeps that merge and drop in turn and keep ever more twins, until one has a verdict. */
final class Sweeps implements Attempt {
  private static final int GROWTH = 4;

  private final Agenda agenda;
  private final Transitions<?> transitions;
  private int mostTwins = 1;
  private Excess excess = Excess.MERGE;
  private Sweep sweep;

  Sweeps(Agenda agenda, Transitions<?> transitions) {
    this.agenda = agenda;
    this.transitions = transitions;
    this.sweep = new Sweep(agenda, transitions, mostTwins, excess);
  }

  @Override
  public Status run(int moves) {
    Status status = sweep.run(moves);
    if (status != Status.GAVE_UP) {
      return status;
    }
    mostTwins *= excess == Excess.DROP ? GROWTH : 1;
    excess = excess == Excess.DROP ? Excess.MERGE : Excess.DROP;
    sweep = new Sweep(agenda, transitions, mostTwins, excess);
    return Status.RUNNING;
  }

  @Override
  public Furthest furthest() {
    return sweep.furthest();
  }
}
