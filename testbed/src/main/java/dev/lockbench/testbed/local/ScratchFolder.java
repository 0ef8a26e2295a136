package dev.lockbench.testbed.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.testbed.TestbedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** A temporary folder that a shell makes, and removes when the pipe from this JVM closes. */
final class ScratchFolder implements AutoCloseable {
  /** The second try is for a server that wrote a file as it was being killed. */
  private static final String KEEPER =
      """
      trap '' INT TERM HUP PIPE
      folder=$(mktemp -d "$1/lockbench-redis-XXXXXX") || exit
      echo "$folder"
      read -r _
      rm -rf "$folder" || { sleep 1; rm -rf "$folder"; }
      """;

  private final Process keeper;
  private final Path path;

  ScratchFolder() {
    String parent = System.getProperty("java.io.tmpdir");
    try {
      keeper = new ProcessBuilder("/bin/sh", "-c", KEEPER, "lockbench-scratch", parent).start();
      String made = keeper.inputReader(UTF_8).readLine();
      if (made == null) {
        throw new TestbedException(
            "cannot make a folder in "
                + parent
                + ": free some space there, or set -Djava.io.tmpdir");
      }
      path = Path.of(made);
    } catch (IOException e) {
      throw new TestbedException(
          "local servers need /bin/sh: use --redis docker or a Redis URL", e);
    }
  }

  Path path() {
    return path;
  }

  @Override
  public void close() {
    try {
      keeper.getOutputStream().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    keeper.onExit().join();
  }
}
