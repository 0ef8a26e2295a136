package dev.lockbench.linearizability.interop;

import clojure.lang.IFn;
import dev.lockbench.linearizability.Checker;
import dev.lockbench.linearizability.engine.Budget;
import dev.lockbench.linearizability.engine.Context;
import dev.lockbench.linearizability.engine.Counterexample;
import dev.lockbench.linearizability.engine.Undecided;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.model.Model;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** The real Knossos, run in this process with {@code knossos.competition}. */
public final class Knossos {
  private final ClojureRuntime clojure;
  private final IFn analyse;

  /** Loads Knossos from the runtime's class path. This takes seconds. */
  public Knossos(ClojureRuntime clojure) {
    this.clojure = clojure;
    try {
      analyse = clojure.function("lockbench.knossos", "analyse");
    } catch (Exception | LinkageError e) { // Clojure throws checked exceptions undeclared.
      throw new IllegalArgumentException(
          "cannot load Knossos; its class path must hold it and its dependencies: "
              + ClojureRuntime.rootCause(e),
          e);
    }
  }

  /** A checker that leaves the judging to Knossos, with the model wrapped as one of its own. */
  public Checker checker(Model<?> model) {
    return Checker.stepping(model, (calls, budget) -> check(model, calls, budget));
  }

  private <S> Optional<Counterexample> check(Model<S> model, Calls calls, Budget budget) {
    // Knossos fails on a history in which nothing is left to order.
    if (IntStream.range(0, calls.size()).noneMatch(call -> calls.outcome(call) == Outcome.OK)) {
      return Optional.empty();
    }
    budget.checkTime();
    long millis = budget.remaining().toMillis() + 1;
    Map<?, ?> result = clojure.run(() -> (Map<?, ?>) analyse.invoke(model, calls, millis));
    if ("true".equals(result.get("valid"))) {
      return Optional.empty();
    }
    if (!"false".equals(result.get("valid"))) {
      throw ":out-of-memory".equals(result.get("cause"))
          ? Undecided.outOfMemory()
          : Undecided.outOfTime();
    }
    int refused = ((Number) Objects.requireNonNull(result.get("refused"))).intValue();
    @SuppressWarnings("unchecked") // The wrapper holds only states that this model made.
    List<S> states = (List<S>) Objects.requireNonNull(result.get("states"));
    return Optional.of(
        Counterexample.of(model, calls, refused, states, Context.around(model, calls, refused)));
  }
}
