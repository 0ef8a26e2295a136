package dev.lockbench.linearizability.interop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.linearizability.Agreement;
import dev.lockbench.linearizability.Alphabet;
import dev.lockbench.linearizability.Checker;
import dev.lockbench.linearizability.Histories;
import dev.lockbench.linearizability.PublicHistoriesTest;
import dev.lockbench.linearizability.Simulation;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.lease.LeaseCall;
import dev.lockbench.linearizability.lease.LeaseModel;
import dev.lockbench.linearizability.lease.RandomLeases;
import dev.lockbench.linearizability.model.Model;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@EnabledIfEnvironmentVariable(named = "KNOSSOS_CLASSPATH", matches = ".+")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class KnossosTest {
  private final List<Path> classpath =
      Arrays.stream(System.getenv().getOrDefault("KNOSSOS_CLASSPATH", "").split(File.pathSeparator))
          .flatMap(entry -> entry.endsWith("*") ? jarsBeside(entry) : Stream.of(Path.of(entry)))
          .toList();
  private final ClojureRuntime clojure = new ClojureRuntime(classpath);
  private Knossos knossos;

  @BeforeAll
  void loadKnossos() {
    knossos = new Knossos(clojure);
  }

  @Test
  void givesThePublicHistoriesTheirVerdicts() throws IOException {
    PublicHistoriesTest.assertVerdicts(knossos::checker);
  }

  @ParameterizedTest
  @EnumSource
  void agreesOnOurModelsWrapped(Alphabet alphabet) {
    Agreement agreement =
        new Agreement(Checker.of(alphabet.model), knossos.checker(alphabet.model), Histories.AMPLE);
    // Knossos spends a second on each history finding that a reentrant lock has endless states.
    for (int seed = 0; seed < (alphabet == Alphabet.REENTRANT ? 6 : 60); seed++) {
      agreement.add(history(alphabet, seed));
    }
    assertAgreed(agreement);
  }

  @ParameterizedTest
  @CsvSource({"MUTEX, mutex", "WIDE_REGISTER, cas-register"})
  void itsOwnModelsRunOnOurSearchAndMatchOurs(Alphabet alphabet, String name, @TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("m.clj"), "(require 'knossos.model) (knossos.model/" + name + ")");
    Model<?> theirs = ClojureModel.load(file, clojure);
    Agreement agreement =
        new Agreement(Checker.of(alphabet.model), Checker.of(theirs), Histories.AMPLE);
    for (int seed = 0; seed < 300; seed++) {
      agreement.add(history(alphabet, seed));
    }
    assertAgreed(agreement);
  }

  @Test
  void readsOurLeaseHistoriesAsTheyAre() throws IOException {
    LeaseModel model = new LeaseModel();
    Object wrapped = clojure.function("lockbench.knossos", "wrap").invoke(model);
    Agreement agreement = new Agreement(Checker.of(model), knossos.checker(model), Histories.AMPLE);
    for (int seed = 0; seed < 100; seed++) {
      List<LeaseCall> calls = RandomLeases.calls(seed);
      String edn = RandomLeases.edn(calls);
      Object history = clojure.function("clojure.edn", "read-string").invoke("[" + edn + "]");
      Object result = clojure.function("knossos.competition", "analysis").invoke(wrapped, history);
      assertThat(result.toString())
          .as("%s", edn)
          .contains(":valid? " + !RandomLeases.overlap(calls));
      agreement.add(Histories.read(edn));
    }
    assertAgreed(agreement);
  }

  private static Stream<Path> jarsBeside(String wildcard) {
    return Arrays.stream(new File(wildcard).getParentFile().listFiles()).map(File::toPath);
  }

  private static History history(Alphabet alphabet, int seed) {
    return new Simulation(14, 3, 0.1, 0.25)
        .run(alphabet.model, alphabet.operations, seed * 0x9E3779B97F4A7C15L);
  }

  private static void assertAgreed(Agreement agreement) {
    assertThat(agreement.disagreements()).isEmpty();
    assertThat(agreement.undecided()).isZero();
    assertThat(agreement.valid()).isPositive();
    assertThat(agreement.invalid()).isPositive();
  }
}
