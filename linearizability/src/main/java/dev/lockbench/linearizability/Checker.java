package dev.lockbench.linearizability;

import dev.lockbench.linearizability.engine.Budget;
import dev.lockbench.linearizability.engine.Engine;
import dev.lockbench.linearizability.engine.Undecided;
import dev.lockbench.linearizability.history.Call;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.HistoryException;
import dev.lockbench.linearizability.history.Moment;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.lease.LeaseEngine;
import dev.lockbench.linearizability.lease.LeaseModel;
import dev.lockbench.linearizability.locks.MutexEngine;
import dev.lockbench.linearizability.locks.OwnerEngine;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Mutex;
import dev.lockbench.linearizability.model.OwnedMutex;
import dev.lockbench.linearizability.search.SearchEngine;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Judges histories against a model, each key apart and in parallel. */
public record Checker(Model<?> model, Engine engine) {
  /** With the fastest engine for the model. */
  public static Checker of(Model<?> model) {
    Engine search = new SearchEngine<>(model);
    if (model instanceof OwnedMutex owned) {
      return new Checker(model, new OwnerEngine(owned, search));
    }
    if (model instanceof LeaseModel) {
      return new Checker(model, new LeaseEngine());
    }
    return new Checker(model, model instanceof Mutex ? new MutexEngine() : search);
  }

  /** With an engine that knows the model only by its step function. */
  public static Checker stepping(Model<?> model, Engine stepper) {
    return new Checker(model, model instanceof LeaseModel ? LeaseEngine.through(stepper) : stepper);
  }

  /**
   * The verdict, with the counterexample of the first key found invalid.
   *
   * @throws HistoryException if the model does not know an operation
   */
  public Result check(History history, Duration limit) {
    Budget budget = new Budget(limit);
    try {
      validate(history);
      List<Calls> keys = history.byKey();
      Result[] results = new Result[keys.size()];
      if (keys.size() > 1) {
        // A short turn each comes first, so that a hard key cannot hide an invalid one.
        Duration turn = limit.dividedBy(4L * keys.size());
        Result result = checkUndecided(keys, results, () -> new Budget(turn));
        if (!(result instanceof Result.Unknown)) {
          return result;
        }
      }
      return checkUndecided(keys, results, () -> budget);
    } catch (OutOfMemoryError e) {
      return new Result.Unknown(Undecided.outOfMemory().reason());
    }
  }

  private Result checkUndecided(List<Calls> keys, Result[] results, Supplier<Budget> budget) {
    IntStream numbers = IntStream.range(0, keys.size());
    return (keys.size() > 1 ? numbers.parallel() : numbers)
        .filter(key -> !(results[key] instanceof Result.Valid))
        .mapToObj(key -> results[key] = check(keys.get(key), budget.get()))
        .filter(Result.Invalid.class::isInstance)
        .findFirst()
        .or(() -> Arrays.stream(results).filter(Result.Unknown.class::isInstance).findFirst())
        .orElseGet(Result.Valid::new);
  }

  Result check(Calls calls, Budget budget) {
    try {
      return engine
          .check(calls, budget)
          .<Result>map(Result.Invalid::new)
          .orElseGet(Result.Valid::new);
    } catch (Undecided e) {
      return new Result.Unknown(e.reason());
    } catch (OutOfMemoryError e) {
      return new Result.Unknown(Undecided.outOfMemory().reason());
    }
  }

  void validate(History history) {
    BitSet validated = new BitSet();
    for (int index = 0; index < history.size(); index++) {
      if (!validated.get(history.resultNumber(index))) {
        validated.set(history.resultNumber(index));
        validate(history.source(), history.call(index));
      }
    }
  }

  private void validate(String source, Call call) {
    Operation operation = call.operation();
    try {
      model.validate(
          new Operation(operation.f(), operation.value(), call.process()), call.outcome());
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      Moment where =
          call.outcome() == Outcome.OK ? Objects.requireNonNull(call.completed()) : call.invoked();
      String cause = e instanceof IllegalArgumentException ? e.getMessage() : e.toString();
      throw new HistoryException(
          source, where.line(), "the model does not take '" + operation + "': " + cause);
    }
  }
}
