package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltInGradesTest {
  @TempDir Path temp;
  private VerifyRun run;

  @BeforeEach
  void chooseFolder() {
    run = new VerifyRun(temp.resolve("run"));
  }

  @ParameterizedTest
  @MethodSource("dev.lockbench.cli.KnownFlaws#all")
  void findsWhatIsKnownToBreakEachRecipe(KnownFlaws recipe) {
    boolean broken = recipe.grade() == Grade.BROKEN;
    // A grade above broken needs every fault.
    Stream<Fault> faults = broken ? recipe.faults().stream() : Stream.of(Fault.values());

    int exit =
        run.verify(
            recipe.strategy(),
            "--faults",
            faults.map(Fault::label).collect(Collectors.joining(",")));

    recipe.assertFoundIn(run.verdict(), run.folder());
    assertThat(exit).isEqualTo(broken ? ExitCode.VIOLATION : ExitCode.PASSED);
    assertThat(
            run.lockbench(
                "check",
                run.folder().resolve(run.verdict().histories().get(0)).toString(),
                "--model",
                "lease"))
        .isEqualTo(exit);
  }

  @Test
  void ourOwnLockIsFenced() {
    int exit = run.verify("fenced-queue", "--require", "fenced");

    assertThat(exit).as(run.output()).isEqualTo(ExitCode.PASSED);
  }
}
