package dev.lockbench.linearizability.search;

import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.HistoryException;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Table;
import dev.lockbench.linearizability.model.Effect;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Step;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** A model over numbered states and operations, which remembers recent steps. */
final class Transitions<S> {
  static final int INITIAL = 0;
  static final int REFUSED = -1;
  private static final int MOST_REMEMBERED = 1 << 16;

  private final Model<S> model;
  private final Calls calls;
  private final Table<S> states = new Table<>();
  private final Table<Operation> operations = new Table<>();
  private final IntArrayList firstCalls = new IntArrayList();
  private Effect[] effects = new Effect[16];
  private final long[] questions;
  private final int[] answers;

  Transitions(Model<S> model, Calls calls) {
    this.model = model;
    this.calls = calls;
    states.number(model.initial());
    questions = new long[2 * Integer.highestOneBit(Math.min(MOST_REMEMBERED, calls.size() + 128))];
    answers = new int[questions.length];
    Arrays.fill(questions, -1);
  }

  /** The number of a call's operation. Interchangeable calls get the same. */
  int operationOf(int call) {
    int operation = operations.number(model.relevant(calls.operation(call)));
    if (operation == firstCalls.size()) {
      firstCalls.add(call);
      if (operation == effects.length) {
        effects = Arrays.copyOf(effects, 2 * operation);
      }
      effects[operation] = model.effect(operations.get(operation));
    }
    return operation;
  }

  Effect effect(int operation) {
    return effects[operation];
  }

  S state(int state) {
    return states.get(state);
  }

  /** The next state, or {@link #REFUSED}. */
  int step(int state, int operation) {
    long question = (long) state << Integer.SIZE | operation;
    int place = (state * 41 + operation) & (questions.length - 1);
    if (questions[place] != question) {
      answers[place] = ask(states.get(state), operation);
      questions[place] = question;
    }
    return answers[place];
  }

  private int ask(S state, int operation) {
    try {
      Step<S> step = model.step(state, operations.get(operation));
      return step instanceof Step.Refused ? REFUSED : states.number(((Step.Next<S>) step).state());
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      throw new HistoryException(
          calls.history().source(),
          calls.get(firstCalls.getInt(operation)).invoked().line(),
          "the model failed on %s in state %s: %s"
              .formatted(operations.get(operation), model.describe(state), e));
    }
  }
}
