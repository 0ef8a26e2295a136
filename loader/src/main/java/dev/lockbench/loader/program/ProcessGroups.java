package dev.lockbench.loader.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Starts commands in process groups of their own and signals those. One long-lived shell sends the
 * signals, so a fault costs no fork, and kills every group once this JVM is gone, however it ends.
 */
final class ProcessGroups implements AutoCloseable {
  enum Signal {
    STOP,
    CONT,
    KILL
  }

  private final List<String> inNewGroup = newGroupPrefix();
  private final Process keeper;
  private boolean closed;

  ProcessGroups() throws IOException {
    try (InputStream script =
        Objects.requireNonNull(ProcessGroups.class.getResourceAsStream("keep-groups.sh"))) {
      keeper =
          shell(new String(script.readAllBytes(), UTF_8))
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
    }
  }

  /** Java cannot start a group. Linux has setsid for that, and macOS has Perl. */
  private static List<String> newGroupPrefix() {
    return Stream.of("/usr/bin/setsid", "/bin/setsid")
        .filter(setsid -> Files.isExecutable(Path.of(setsid)))
        .findFirst()
        .map(List::of)
        .orElse(List.of("perl", "-e", "setpgrp; exec @ARGV"));
  }

  private ProcessBuilder shell(String script) {
    List<String> command = new ArrayList<>(inNewGroup);
    command.addAll(List.of("/bin/sh", "-c", script));
    return new ProcessBuilder(command);
  }

  /** The shell waits for a first line, so that nothing runs before the keeper knows of it. */
  Process start(String command) throws IOException {
    Process leader = shell("read -r _ || exit; " + command).start();
    if (!tell("keep", leader)) {
      leader.destroyForcibly();
      throw new IOException("the strategy is closed");
    }
    try {
      leader.getOutputStream().write('\n');
      leader.getOutputStream().flush();
    } catch (IOException expected) {
      // The shell could not parse the command and has left; reading its output tells the user.
    }
    return leader;
  }

  /** Returns once the signal is sent. A group that was killed takes no more. */
  void send(Signal signal, Process leader) {
    try {
      tell(signal.name(), leader);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot send SIG" + signal, e);
    }
  }

  private synchronized boolean tell(String action, Process leader) throws IOException {
    if (closed) {
      return false;
    }
    keeper.getOutputStream().write((action + " " + leader.pid() + "\n").getBytes(UTF_8));
    keeper.getOutputStream().flush();
    if (keeper.getInputStream().read() < 0) {
      throw new IOException("the shell that sends signals has ended");
    }
    return true;
  }

  /** Kills every group that is left. */
  @Override
  public synchronized void close() {
    closed = true;
    try {
      keeper.getOutputStream().close();
    } catch (IOException expected) {
      // It has ended already.
    }
    keeper.onExit().join();
  }
}
