package dev.lockbench.linearizability.search;

import dev.lockbench.linearizability.engine.Budget;
import dev.lockbench.linearizability.engine.Context;
import dev.lockbench.linearizability.engine.Counterexample;
import dev.lockbench.linearizability.engine.Engine;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.search.Attempt.Status;
import java.util.List;
import java.util.Optional;

/** Judges any model. It dives for a legal order, and sweeps whenever the dive makes no headway. */
public record SearchEngine<S>(Model<S> model) implements Engine {
  private static final int DIVE_TURN = 1000;
  private static final int SWEEP_TURN = 2000;

  @Override
  public Optional<Counterexample> check(Calls calls, Budget budget) {
    Transitions<S> transitions = new Transitions<>(model, calls);
    Agenda agenda = new Agenda(calls, transitions);
    Attempt dive = new Dive(agenda, transitions);
    Attempt sweeps = null;
    while (true) {
      boolean headway = false;
      if (dive != null) {
        int before = dive.furthest().position();
        Status status = dive.run(DIVE_TURN);
        if (status == Status.VALID || status == Status.INVALID) {
          return verdict(status, dive.furthest(), calls, agenda, transitions);
        }
        headway = dive.furthest().position() > before;
        if (status == Status.GAVE_UP || Budget.heapIsFull()) {
          dive = null;
        }
      }
      if (!headway) {
        sweeps = sweeps == null ? new Sweeps(agenda, transitions) : sweeps;
        Status status = sweeps.run(SWEEP_TURN);
        if (status != Status.RUNNING) {
          return verdict(status, sweeps.furthest(), calls, agenda, transitions);
        }
      }
      if (dive == null) {
        Budget.checkMemory();
      }
      budget.checkTime();
    }
  }

  private Optional<Counterexample> verdict(
      Status status, Furthest furthest, Calls calls, Agenda agenda, Transitions<S> transitions) {
    if (status == Status.VALID) {
      return Optional.empty();
    }
    int refused = agenda.calls[furthest.position()];
    List<S> states = furthest.states().intStream().mapToObj(transitions::state).toList();
    return Optional.of(
        Counterexample.of(model, calls, refused, states, Context.around(model, calls, refused)));
  }
}
