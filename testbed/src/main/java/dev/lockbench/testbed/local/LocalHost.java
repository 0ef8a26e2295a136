package dev.lockbench.testbed.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.testbed.TestbedException;
import dev.lockbench.testbed.owned.Port;
import dev.lockbench.testbed.owned.ServerHost;
import dev.lockbench.testbed.owned.ServerLog;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts servers as child processes that end when this JVM does, however it ends. */
public final class LocalHost implements ServerHost {
  /** Becomes the server, beside a watcher that kills it when the pipe from this JVM closes. */
  private static final String TETHER =
      "exec 3<&0; (trap '' INT TERM HUP; read -r _ <&3; kill -9 $$) >/dev/null 2>&1 & exec \"$@\" </dev/null 3<&-";

  private final Path program;
  private final ScratchFolder scratch;

  public LocalHost(Path program) {
    if (!isProgram(program)) {
      throw new TestbedException(
          program + " is not a program: give the path of a redis-server or valkey-server");
    }
    this.program = program.toAbsolutePath();
    this.scratch = new ScratchFolder();
  }

  public static Optional<Path> installedServer() {
    String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1);
    return Stream.of("redis-server", "valkey-server")
        .flatMap(
            name ->
                Stream.of(folders)
                    .filter(folder -> !folder.isEmpty())
                    .map(folder -> Path.of(folder, name)))
        .filter(LocalHost::isProgram)
        .findFirst();
  }

  private static boolean isProgram(Path path) {
    return Files.isRegularFile(path) && Files.isExecutable(path);
  }

  @Override
  public List<Port> claimPorts(int count) {
    return Stream.generate(Port::claim).limit(count).toList();
  }

  @Override
  public Runnable start(
      int port, Map<String, String> files, List<String> arguments, ServerLog log) {
    List<String> command =
        new ArrayList<>(List.of("/bin/sh", "-c", TETHER, "lockbench-tether", program.toString()));
    command.addAll(arguments);
    command.addAll(List.of("--bind", "127.0.0.1"));
    try {
      Path folder = scratch.path();
      for (Map.Entry<String, String> file : files.entrySet()) {
        Files.writeString(folder.resolve(file.getKey()), file.getValue());
      }
      Process process =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
      Thread reader = new Thread(() -> follow(process, log), "redis-log-" + port);
      reader.setDaemon(true);
      reader.start();
      return process.toHandle()::destroyForcibly;
    } catch (IOException e) {
      throw new TestbedException("cannot start " + program + ": " + e.getMessage(), e);
    }
  }

  private static void follow(Process process, ServerLog log) {
    try (BufferedReader output = process.inputReader(UTF_8)) {
      output.lines().forEach(log::add);
    } catch (IOException e) {
      log.add(e.toString());
    } finally {
      // The output can close before the listening socket does.
      process.onExit().join();
      log.end();
    }
  }

  @Override
  public String description() {
    return "local processes";
  }

  @Override
  public void close() {
    scratch.close();
  }
}
