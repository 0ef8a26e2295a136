package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.linearizability.Agreement;
import dev.lockbench.linearizability.Checker;
import dev.lockbench.linearizability.engine.Engine;
import dev.lockbench.linearizability.engine.Undecided;
import dev.lockbench.linearizability.format.HistoryReader;
import dev.lockbench.linearizability.format.Tuples;
import dev.lockbench.linearizability.lease.LeaseModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class KnossosCrossCheckTest {
  private static final Duration AMPLE = Duration.ofMinutes(10);
  private static final String TWO_HOLDERS_OF_B =
      """
      {:time 1 :process 0 :type :invoke :f :acquire :key "a" :value {:lease-ns 900000000}}
      {:time 2 :process 0 :type :ok :f :acquire}
      {:time 3 :process 1 :type :invoke :f :acquire :key "b" :value {:lease-ns 900000000}}
      {:time 4 :process 1 :type :ok :f :acquire}
      {:time 5 :process 2 :type :invoke :f :acquire :key "b" :value {:lease-ns 900000000}}
      {:time 6 :process 2 :type :ok :f :acquire}
      """;

  private final KnossosOptions knossos = new KnossosOptions();
  private Path history;

  @BeforeEach
  void writeHistory(@TempDir Path folder) throws IOException {
    history = Files.writeString(folder.resolve("h.edn"), TWO_HOLDERS_OF_B);
  }

  @Test
  void saysHowToGetAnAbsentKnossos() {
    KnossosCrossCheck check = KnossosCrossCheck.ifInstalled(knossos, List.of(history), AMPLE);
    assertThat(check.sentence()).contains("not cross-checked", "make knossos");
    assertThat(check.disagreed()).isFalse();
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "KNOSSOS_CLASSPATH", matches = ".+")
  void countsTheKeysThatKnossosAgreesOn() {
    knossos.given = System.getenv("KNOSSOS_CLASSPATH");
    assertThat(KnossosCrossCheck.of(knossos, List.of(history), AMPLE))
        .isEqualTo(
            new KnossosCrossCheck(
                "Knossos cross-checked 2 of 2 keys and agreed on each (1 valid, 1 invalid).",
                false,
                true));
  }

  @Test
  void namesTheKeyOfADisagreement() {
    KnossosCrossCheck check = against((calls, budget) -> Optional.empty());
    assertThat(check.disagreed()).isTrue();
    assertThat(check.sentence()).contains("1 of 2 keys", "h.edn, key \"b\": invalid against valid");
  }

  @Test
  void doesNotCallSilenceAgreement() {
    KnossosCrossCheck check =
        against(
            (calls, budget) -> {
              throw Undecided.outOfTime();
            });
    assertThat(check)
        .isEqualTo(
            new KnossosCrossCheck(
                "Knossos judged no history; time or memory ran out for 2.", false, false));
  }

  private KnossosCrossCheck against(Engine other) {
    LeaseModel model = new LeaseModel();
    Agreement agreement = new Agreement(Checker.of(model), new Checker(model, other), AMPLE);
    agreement.add(HistoryReader.read(history, Tuples.NO));
    return KnossosCrossCheck.of(agreement);
  }
}
