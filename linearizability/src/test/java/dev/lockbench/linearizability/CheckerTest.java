package dev.lockbench.linearizability;

import static dev.lockbench.linearizability.Histories.check;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.linearizability.engine.CounterexampleText;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.HistoryException;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CheckerTest {
  /** Remembers the order of its calls, so that no two orders meet again. */
  private static final class Log implements Model<String> {
    @Override
    public String initial() {
      return "";
    }

    @Override
    public Step<String> step(String state, Operation operation) {
      return operation.f().equals("never") ? Step.refuse("it cannot") : Step.to(state + operation);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mutex           | valid   | 0 call acquire; 1 call release; 2 call acquire
          mutex           | invalid | 0 call release
          mutex           | invalid | 0 call acquire; 0 invoke release; 0 fail release; 1 call acquire
          mutex           | valid   | 0 call acquire; 0 invoke release; 0 info release; 1 call acquire
          mutex           | valid   | 0 invoke acquire; 1 call acquire; 1 call release; 2 call release
          mutex           | invalid | 0 call acquire; 1 call acquire; 0 invoke release
          owned-mutex     | invalid | 0 call acquire; 1 call release
          owned-mutex     | valid   | 0 call acquire {:owner :a}; 1 call release {:owner :a}
          owned-mutex     | invalid | 0 call acquire; 0 call acquire
          reentrant-mutex | valid   | 0 call acquire; 0 call acquire; 0 call release; 0 call release; 1 call acquire
          reentrant-mutex | invalid | 0 call acquire; 0 call acquire; 0 call release; 1 call acquire
          fenced-mutex    | valid   | 0 call acquire 1; 0 call release; 1 call acquire {:fence 5}
          fenced-mutex    | invalid | 0 call acquire 5; 0 call release; 1 call acquire {:token 5}
          register        | valid   | 0 call write 1; 1 call read
          register        | valid   | 0 invoke write 1; 0 info write; 1 call write 2; 1 call read 2; 1 call read 1
          register        | invalid | 0 invoke write 1; 1 call read 1; 1 call write 2; 1 call read 1
          register        | valid   | 0 call write [1 2]; 1 invoke read; 1 ok read (1 2)
          cas-register    | valid   | 0 call cas [nil 1]; 0 call cas [1 2]; 0 call read 2
          cas-register    | invalid | 0 call write 1; 0 call cas [2 2]
          cas-register    | valid   | 0 call write [:x 1]; 0 call write [:y 2]; 0 call cas [:x [1 3]]
          register        | invalid | 0 call write [:x 1]; 0 invoke read [:y nil]; 0 ok read [:y 1]
          mutex           | valid   | 0 call acquire [1 nil]; 1 call acquire [2 nil]
          """)
  void followsJepsensSemantics(String model, String verdict, String entries) {
    assertThat(check(model, Histories.of(entries.split("; "))).verdict()).isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mutex        | h:6: | it knows acquire and release | 0 call acquire; 1 call acquire; 2 call read
          mutex        | h:1: | it knows acquire and release | 0 invoke lock; 0 fail lock
          register     | h:2: | cas-register also knows cas  | 0 call cas [1 2]
          cas-register | h:2: | [expected new]               | 0 call cas 1
          fenced-mutex | h:2: | a grant needs a whole number | 0 call acquire
          owned-mutex  | h:2: | :owner                       | 0 call acquire :alice
          lease        | h:2: | :lease-ns                    | 0 call acquire
          lease        | h:1: | needs a :time                | 0 call release
          """)
  void refusesWhatTheModelDoesNotKnow(String model, String place, String cause, String entries) {
    assertThatThrownBy(() -> check(model, Histories.of(entries.split("; "))))
        .isInstanceOf(HistoryException.class)
        .hasMessageStartingWith(place)
        .hasMessageContaining(cause);
  }

  @Test
  void explainsAStaleReadByTheWritesAroundIt() {
    History history =
        Histories.of(
            "0 call write 0", "0 call write 1", "1 invoke write 2", "2 invoke read", "2 ok read 0");
    assertThat(lines(check("register", history)))
        .containsExactly(
            "  lines 3, 4  process 0  write 1",
            "  line 5      process 1  write 2  (outcome unknown)",
            "> lines 6, 7  process 2  read 0  <- cannot have happened",
            "State before: 1 or 2. Refused because a read must return the register's value.",
            "The open calls cannot help: each takes effect at most once, and that was allowed for.");
  }

  @Test
  void explainsTwoHoldersByTheReleaseThatCameTooLate() {
    History history =
        Histories.of(
            "0 call acquire [:k nil]", "1 call acquire [:k nil]", "0 call release [:k nil]");
    assertThat(lines(check("owned-mutex", history)))
        .containsExactly(
            "On key :k:",
            "  lines 1, 2  process 0  acquire",
            "> lines 3, 4  process 1  acquire  <- cannot have happened",
            "  lines 5, 6  process 0  release",
            "State before: held by 0. Refused because its owner has not let go of the lock.");
  }

  @ParameterizedTest
  @EnumSource(names = {"MUTEX", "WIDE_REGISTER"})
  void passesLongWideHistoriesWithLateEffects(Alphabet alphabet) {
    for (int clients : new int[] {3, 10, 80}) {
      History history =
          new Simulation(30_000, clients, 0.01, 0).run(alphabet.model, alphabet.operations, 1);
      assertThat(Checker.of(alphabet.model).check(history, Histories.AMPLE))
          .isEqualTo(new Result.Valid());
    }
  }

  @Test
  void refutesAHistoryThatNeedsOneUnknownCallMoreThanItHas() {
    List<String> entries = new ArrayList<>();
    for (int process = 1; process <= 200; process++) {
      entries.add(
          process
              + " invoke "
              + (process < 100
                  ? "write " + process % 2
                  : "cas [%d %d]".formatted(process % 2, 1 - process % 2)));
    }
    for (int read = 0; read <= 200; read++) {
      entries.add("0 call read " + read % 2);
    }
    Result result = check("cas-register", Histories.of(entries.toArray(String[]::new)));
    assertThat(lines(result))
        .hasSizeLessThan(20)
        .anyMatch(line -> line.contains(" more that were open"));
  }

  @Test
  void endsInUnknownWhenTheTimeIsUp() {
    Result result =
        Checker.of(new Log())
            .check(Histories.of(hardKey("a").toArray(String[]::new)), Duration.ofMillis(50));
    assertThat(result).isEqualTo(new Result.Unknown("the time limit ran out; raise --timeout"));
  }

  @Test
  void findsAnInvalidKeyBehindHardOnes() {
    List<String> entries = new ArrayList<>();
    for (int key = 0; key < 8; key++) {
      entries.addAll(hardKey("k" + key));
    }
    entries.add("0 call never [:easy nil]");
    Result result =
        Checker.of(new Log())
            .check(Histories.of(entries.toArray(String[]::new)), Duration.ofMillis(200));
    assertThat(lines(result)).contains("On key :easy:");
  }

  private static List<String> hardKey(String key) {
    List<String> entries = new ArrayList<>(List.of("0 call read [:" + key + " nil]"));
    for (String type : List.of("invoke", "ok")) {
      for (int process = 1; process < 30; process++) {
        entries.add("%d %s add [:%s %d]".formatted(process, type, key, process));
      }
    }
    entries.add("0 call never [:" + key + " nil]");
    return entries;
  }

  private static List<String> lines(Result result) {
    return new CounterexampleText(((Result.Invalid) result).counterexample()).lines();
  }
}
