package dev.lockbench.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.bench.worker.Request;
import dev.lockbench.bench.worker.Wire;
import dev.lockbench.bench.worker.WorkerMain;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A JVM of our own that holds one strategy's clients. All it needs reaches it through a pipe. */
final class Fork {
  private static final String END = "";

  /** Stack frames, and the JVM's own notices, which may repeat a password from its options. */
  private static final Pattern CHATTER = Pattern.compile("\t|WARNING:|(NOTE: )?Picked up ");

  private static final List<String> OPTIONS =
      List.of(
          "-Xms256m", // Growing the heap would otherwise be part of warming up.
          "-XX:-UsePerfData", // A halted JVM would leave that file behind.
          "-XX:+ExitOnOutOfMemoryError",
          "-XX:CompileCommand=quiet",
          // Or the whole lock would be compiled again into each of JMH's loops.
          "-XX:CompileCommand=dontinline,dev.lockbench.bench.worker.Contender::*",
          "--enable-native-access=ALL-UNNAMED",
          "-Djmh.ignoreLock=true"); // That lock allows one JMH on the whole machine.

  private final Process process;
  private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
  private volatile String lastWords = "";

  Fork() {
    ProcessBuilder builder =
        new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    builder.command().addAll(OPTIONS);
    builder
        .command()
        .addAll(List.of("-cp", System.getProperty("java.class.path"), WorkerMain.class.getName()));
    try {
      process = builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot start a JVM: " + e.getMessage(), e);
    }
    read(() -> process.errorReader(UTF_8).lines().forEach(this::overhear), () -> {});
    read(() -> process.inputReader(UTF_8).lines().forEach(this::receive), () -> answers.add(END));
  }

  /** Sends a request without waiting, so that several forks can work on theirs at once. */
  void send(Request<?> request) {
    try {
      process.getOutputStream().write(Wire.encode(request).getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException died) {
      // The answer that never comes says so.
    }
  }

  /** The answer to the oldest request that has none yet. */
  <A extends Serializable> A answer(Class<A> type, Duration limit)
      throws ForkException, InterruptedException {
    String line = answers.poll(limit.toNanos(), TimeUnit.NANOSECONDS);
    if (line == null) {
      throw new ForkException("hung: a call had not returned after " + limit.toSeconds() + " s");
    }
    if (line.equals(END)) {
      kill();
      throw new ForkException(
          ("its JVM exited with code " + process.waitFor() + ". " + lastWords).strip());
    }
    try {
      Object answer = Wire.decode(line);
      if (answer instanceof Wire.Failure failure) {
        throw new ForkException(failure.message());
      }
      return type.cast(answer);
    } catch (IOException | ClassNotFoundException | IllegalArgumentException e) {
      throw new ForkException("something else wrote to its JVM's standard output");
    }
  }

  /** Tells the fork to end, which it does within a second or so. */
  void dismiss() {
    try {
      process.getOutputStream().close();
    } catch (IOException died) {
      // It has ended already.
    }
  }

  /** Returns once the fork is gone. */
  void kill() throws InterruptedException {
    dismiss();
    if (!process.waitFor(3, TimeUnit.SECONDS)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
    }
  }

  private void receive(String line) {
    if (Wire.isMessage(line)) {
      answers.add(line);
    } else {
      overhear(line);
    }
  }

  private void overhear(String line) {
    if (!line.isBlank() && !CHATTER.matcher(line).lookingAt()) {
      lastWords = line;
    }
  }

  private static void read(Runnable reading, Runnable atEnd) {
    Thread thread =
        new Thread(
            () -> {
              try {
                reading.run();
              } catch (UncheckedIOException closed) {
                // Killing a process closes its streams.
              } finally {
                atEnd.run();
              }
            },
            "fork-reader");
    thread.setDaemon(true);
    thread.start();
  }
}
