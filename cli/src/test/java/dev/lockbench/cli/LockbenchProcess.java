package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The packaged jar, running in a folder of its own as a user would run it. */
final class LockbenchProcess implements AutoCloseable {
  /** A benchmark that is only long enough to show that it works. */
  static final String BRIEFLY = " --profile smoke --workloads solo --warmup 100ms --measure 300ms";

  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private final Path folder;
  private final Process process;

  /**
   * @param arguments split at spaces
   */
  LockbenchProcess(Path parent, String arguments) throws IOException {
    this(parent, List.of(), arguments, Map.of());
  }

  /**
   * @param wrapper a command that executes the rest of its arguments
   */
  LockbenchProcess(
      Path parent, List<String> wrapper, String arguments, Map<String, String> environment)
      throws IOException {
    this(parent, wrapper, List.of(arguments.split(" ")), environment);
  }

  LockbenchProcess(
      Path parent, List<String> wrapper, List<String> arguments, Map<String, String> environment)
      throws IOException {
    folder = Files.createTempDirectory(parent, "a run ");
    List<String> command = new ArrayList<>(wrapper);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Djava.io.tmpdir=" + Files.createDirectory(temporaryFolder()));
    command.addAll(List.of("-jar", System.getProperty("lockbench.jar")));
    command.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("output").toFile());
    builder.environment().putAll(environment);
    process = builder.start();
  }

  long pid() {
    return process.pid();
  }

  Path temporaryFolder() {
    return folder.resolve("tmp");
  }

  String output() throws IOException {
    return Files.readString(folder.resolve("output"));
  }

  /** Its output, and all that it wrote. */
  List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  /** The text of the run folder's file with this name. */
  String result(String name) throws IOException {
    return Files.readString(
        files().stream().filter(file -> file.endsWith(name)).findFirst().orElseThrow());
  }

  List<ProcessHandle> descendants() {
    return process.descendants().toList();
  }

  /** Waits for a process of the run whose program's name has this text. */
  ProcessHandle awaitDescendant(String program) throws Exception {
    List<ProcessHandle> found = new ArrayList<>();
    await(
        () -> {
          assertThat(process.isAlive()).as(output()).isTrue();
          return found.addAll(
              process
                  .children()
                  .filter(
                      child ->
                          child
                              .info()
                              .command()
                              .orElse("")
                              .matches(".*/[^/]*(" + program + ")[^/]*"))
                  .toList());
        });
    return found.get(0);
  }

  int exitCode() throws InterruptedException, IOException {
    assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).as(output()).isTrue();
    return process.exitValue();
  }

  /** Waits for the end, which must be one of these exit codes. */
  void expectExit(Integer... codes) throws InterruptedException, IOException {
    assertThat(exitCode()).as(output()).isIn((Object[]) codes);
  }

  static void await(Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      assertThat(Instant.now()).as("time spent waiting").isBefore(deadline);
      Thread.sleep(50);
    }
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
