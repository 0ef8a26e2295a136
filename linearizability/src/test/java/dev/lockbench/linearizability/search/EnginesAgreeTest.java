package dev.lockbench.linearizability.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.lockbench.linearizability.Alphabet;
import dev.lockbench.linearizability.BruteForce;
import dev.lockbench.linearizability.Checker;
import dev.lockbench.linearizability.Histories;
import dev.lockbench.linearizability.Simulation;
import dev.lockbench.linearizability.SmallHistories;
import dev.lockbench.linearizability.engine.Budget;
import dev.lockbench.linearizability.engine.Counterexample;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.locks.OwnerEngine;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.OwnedMutex;
import dev.lockbench.linearizability.model.Register;
import dev.lockbench.linearizability.model.Step;
import dev.lockbench.linearizability.search.Attempt.Status;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The lock engines, the dive and the sweeps, each on its own, against brute force. */
class EnginesAgreeTest {
  private final Budget budget = new Budget(Histories.AMPLE.multipliedBy(10));
  private int valid;
  private int invalid;

  @ParameterizedTest
  @EnumSource
  void onEverySmallHistory(Alphabet alphabet) {
    SmallHistories.forEach(
        alphabet.operations, alphabet.exhaustible, calls -> compare(alphabet.model, calls));
    assertBothVerdictsWereCommon();
  }

  @Tag("soak")
  @ParameterizedTest
  @EnumSource
  void onEveryHistoryOneCallLonger(Alphabet alphabet) {
    SmallHistories.forEach(
        alphabet.operations, alphabet.exhaustible + 1, calls -> compare(alphabet.model, calls));
    assertBothVerdictsWereCommon();
  }

  @ParameterizedTest
  @EnumSource
  void onRandomHistories(Alphabet alphabet) {
    compareRandom(alphabet.model, alphabet.operations, 3_000);
  }

  @Tag("soak")
  @ParameterizedTest
  @EnumSource
  void onManyMoreRandomHistories(Alphabet alphabet) {
    compareRandom(alphabet.model, alphabet.operations, 100_000);
  }

  @ParameterizedTest
  @EnumSource
  void onLocksOwnedByProcessesWithoutSearching(OwnedMutex model) {
    List<Operation> alphabet =
        LongStream.range(0, 30)
            .boxed()
            .flatMap(
                token -> Stream.of(new Operation("acquire", token), new Operation("release", null)))
            .toList();
    OwnerEngine engine = new OwnerEngine(model, (calls, unused) -> fail("searched"));
    for (int seed = 0; seed < 3_000; seed++) {
      Calls calls = simulation(seed).run(model, alphabet, seed).byKey().get(0);
      assertThat(engine.check(calls, budget).isEmpty()).isEqualTo(compare(model, calls));
    }
    assertBothVerdictsWereCommon();
  }

  @Test
  void onAModelWithNoHintsWhoseStatesAllCollide() {
    record Colliding(Optional<Object> value) {
      @Override
      public boolean equals(Object other) {
        return other instanceof Colliding same && value.equals(same.value);
      }

      @Override
      public int hashCode() {
        return 0;
      }
    }
    Model<Colliding> model =
        new Model<>() {
          @Override
          public Colliding initial() {
            return new Colliding(Optional.empty());
          }

          @Override
          public Step<Colliding> step(Colliding state, Operation operation) {
            return Register.COMPARE_AND_SET.step(state.value(), operation)
                    instanceof Step.Next<Optional<Object>> next
                ? Step.to(new Colliding(next.state()))
                : Step.refuse("no");
          }
        };
    compareRandom(model, Alphabet.WIDE_REGISTER.operations, 3_000);
  }

  private void compareRandom(Model<?> model, List<Operation> alphabet, int histories) {
    for (int seed = 0; seed < histories; seed++) {
      compare(model, simulation(seed).run(model, alphabet, seed).byKey().get(0));
    }
    assertBothVerdictsWereCommon();
  }

  private static Simulation simulation(int seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    return new Simulation(
        6 + random.nextInt(25),
        1 + random.nextInt(7),
        random.nextInt(4) * 0.08,
        random.nextInt(1, 5) * 0.15);
  }

  private boolean compare(Model<?> model, Calls calls) {
    boolean expected = BruteForce.isValid(model, calls);
    valid += expected ? 1 : 0;
    invalid += expected ? 0 : 1;
    Optional<Counterexample> found = Checker.of(model).engine().check(calls, budget);
    Transitions<?> transitions = new Transitions<>(model, calls);
    Agenda agenda = new Agenda(calls, transitions);
    List<Boolean> verdicts =
        List.of(
            found.isEmpty(),
            isValid(new Dive(agenda, transitions)),
            isValid(new Sweeps(agenda, transitions)));
    if (verdicts.contains(!expected) || (found.isPresent() && found.get().refusals().isEmpty())) {
      fail(
          "valid: %s, but engine, dive and sweeps say %s, with %s, on%n%s",
          expected, verdicts, found, Histories.show(calls));
    }
    return expected;
  }

  private static boolean isValid(Attempt attempt) {
    Status status = Status.RUNNING;
    while (status == Status.RUNNING) {
      status = attempt.run(100);
    }
    return status == Status.VALID;
  }

  private void assertBothVerdictsWereCommon() {
    assertThat(Math.min(valid, invalid)).isGreaterThan((valid + invalid) / 50);
  }
}
