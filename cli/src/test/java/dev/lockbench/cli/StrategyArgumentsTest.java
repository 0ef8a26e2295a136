package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.loader.BuiltIn;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.loader.StrategySpec;
import dev.lockbench.loader.isolation.Code;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** How strategies are listed, named and started from scratch. */
class StrategyArgumentsTest {
  @TempDir Path folder;
  private final StringWriter output = new StringWriter();

  private int lockbench(String... arguments) {
    PrintWriter writer = new PrintWriter(output, true);
    return Lockbench.commandLine().setOut(writer).setErr(writer).execute(arguments);
  }

  @Test
  void everyListedNameLoads() {
    assertThat(lockbench("list")).isZero();
    assertThat(output.toString().lines().map(line -> line.replaceFirst(" .*", "")))
        .contains("set-nx-lua")
        .containsExactlyElementsOf(Strategies.builtIns().stream().map(BuiltIn::name).toList())
        .allSatisfy(
            name -> assertThat(Strategies.load(StrategySpec.of(name)).name()).isEqualTo(name));
  }

  /** Static state would cost a built-in a JIT warm-up for each client, and skew its figures. */
  @Test
  void noBuiltInKeepsStateInStatics() {
    Code code = Code.on(List.of(), Map.of());
    assertThat(Strategies.builtIns())
        .map(BuiltIn::className)
        .allMatch(name -> code.newPlainMachine(name).equals(code.newPlainMachine(name)));
  }

  @Test
  void aVariantBecomesTheClientParam() {
    LoadedStrategy strategy = Strategies.load(StrategySpec.of("set-nx-lua@lettuce"));
    assertThat(Strategies.load(strategy.spec()).spec().params())
        .isEqualTo(Map.of("client", "lettuce"));
  }

  @ParameterizedTest
  @CsvSource({
    "redison, did you mean redisson?",
    "set-nx-lua@letuce, it has jedis and lettuce",
    "redisson@jedis, leave out @jedis",
    "MyLock, a .java file",
    "exec:, needs a command"
  })
  void aWrongArgumentGetsAFix(String argument, String fix) {
    assertThatThrownBy(() -> Strategies.load(StrategySpec.of(argument))).hasMessageContaining(fix);
  }

  @Test
  void theClassPathExpandsAStarAndRefusesWhatIsMissing() throws IOException {
    Path jar = Files.createFile(folder.resolve("a.jar"));
    Files.createFile(folder.resolve("notes.txt"));
    assertThat(options(folder + File.pathSeparator + folder.resolve("*")).spec("x").classpath())
        .containsExactly(folder, jar);
    assertThatThrownBy(() -> options(folder.resolve("b.jar").toString()).spec("x"))
        .hasMessageEndingWith("b.jar, which does not exist");
  }

  private static StrategyOptions options(String classpath) {
    return CommandLine.populateCommand(new StrategyOptions(), "--classpath", classpath);
  }

  @Test
  void newWritesALockThatLoadsAndNeverOverwritesIt() throws IOException {
    Path file = folder.resolve("locks/CartLock.java");
    assertThat(lockbench("new", folder.resolve("locks/CartLock").toString())).isZero();
    assertThat(Strategies.load(StrategySpec.of(file.toString())).name()).isEqualTo("CartLock");
    Files.writeString(file, "mine");
    assertThat(lockbench("new", file.toString())).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(file).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource({
    "new %s/file/CartLock, 'is a file, not a folder'",
    "bench set-nx-lua --config %s, Is a directory",
    "verify set-nx-lua --classpath %s/file/*, name a folder of jars",
    "check %s --model mutex, Is a directory"
  })
  void aFileInPlaceOfAFolderOrTheReverseIsNamedInPlainWords(String command, String cause)
      throws IOException {
    Files.createFile(folder.resolve("file"));
    String[] arguments =
        Stream.of(command.split(" ")).map(word -> word.formatted(folder)).toArray(String[]::new);

    assertThat(lockbench(arguments)).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(output.toString()).hasLineCount(1).contains(cause).doesNotContain("Exception");
  }

  @ParameterizedTest
  @CsvSource({"my-lock, not a class name", "Hold, such as MyHold", "String, such as MyString"})
  void newRefusesANameThatWouldNotCompile(String name, String fix) {
    assertThat(lockbench("new", folder.resolve(name).toString())).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(output.toString()).contains(fix);
    assertThat(folder).isEmptyDirectory();
  }
}
