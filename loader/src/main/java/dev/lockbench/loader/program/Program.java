package dev.lockbench.loader.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lockbench.loader.StrategyException;
import dev.lockbench.loader.program.ProcessGroups.Signal;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One running program, to be asked by one thread at a time. Reading a pipe ignores interrupts, so
 * every request meets its own reply; what ends a read early is the death of the program.
 */
final class Program {
  static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final Duration GRACE = Duration.ofSeconds(1);

  private record Expected(String what, Duration patience, long since) {
    /** Time that the program spent stopped does not count. */
    boolean isOverdueSince(long resumed) {
      long now = System.nanoTime();
      return Math.min(now - since, now - resumed) > patience.toNanos();
    }
  }

  private final String label;
  private final ProcessGroups groups;
  private final Process process;
  private final LastOutput output = new LastOutput();
  private final CompletableFuture<Boolean> logEnded = new CompletableFuture<>();
  private volatile Secrets secrets = Secrets.NONE;
  private volatile @Nullable Expected expected;
  private volatile @Nullable String complaint;
  private volatile boolean paused;
  private volatile long runningSince = System.nanoTime();
  private volatile boolean endedByUs;

  Program(String label, String command, ProcessGroups groups) throws IOException {
    this.label = label;
    this.groups = groups;
    this.process = groups.start(command);
    Thread log =
        new Thread(
            () -> {
              output.drain(process.getErrorStream());
              logEnded.complete(true);
            },
            "lockbench-program-log");
    log.setDaemon(true);
    log.start();
  }

  void hide(Secrets told) {
    secrets = told;
  }

  /** The line that a program prints unasked when it starts. */
  JsonNode firstLine(Duration patience) throws IOException {
    return exchange(null, "first line", patience);
  }

  /**
   * The reply, which has a boolean {@code ok}.
   *
   * @throws IOException if the reply is an error, or the program was crashed or closed
   */
  JsonNode ask(ObjectNode request, Duration patience) throws IOException {
    String what = "reply to " + request.path("op").asText();
    JsonNode reply = exchange(request, what, patience);
    if (reply.hasNonNull("error")) {
      JsonNode error = reply.get("error");
      throw new IOException(secrets.hide(error.isTextual() ? error.asText() : error.toString()));
    }
    if (!reply.path("ok").isBoolean()) {
      throw misbehaved("sent a " + what + " with neither \"ok\":true, \"ok\":false nor \"error\"");
    }
    return reply;
  }

  private JsonNode exchange(@Nullable ObjectNode request, String what, Duration patience)
      throws IOException {
    expected = new Expected(what, patience, System.nanoTime());
    String line;
    try {
      if (request != null) {
        refuseUnaskedOutput();
        process.getOutputStream().write((JSON.writeValueAsString(request) + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
      }
      line = output.read(process.getInputStream());
    } catch (IOException closed) {
      line = null;
    } finally {
      expected = null;
    }
    if (endedByUs && complaint == null) {
      throw new IOException("the program was ended");
    }
    if (line == null || complaint != null) {
      throw misbehaved(complaint != null ? complaint : howItEnded() + " before its " + what);
    }
    return parse(line, what);
  }

  /** It would be taken for the next reply, and every later reply for the wrong request's. */
  private void refuseUnaskedOutput() throws IOException {
    InputStream in = process.getInputStream();
    while (in.available() > 0) {
      in.mark(1);
      if (!Character.isWhitespace(in.read())) {
        in.reset();
        complaint = "printed a line that nobody asked for; log to standard error";
        kill();
        output.drain(in);
        throw misbehaved(complaint);
      }
    }
  }

  private JsonNode parse(String line, String what) {
    try {
      if (JSON.readTree(line) instanceof ObjectNode object) {
        return object;
      }
    } catch (JacksonException expectedOfLogLines) {
      // The quoted line says more than the parser would.
    }
    throw misbehaved(
        "printed something other than a JSON object of at most %d KB as its %s; log to standard error"
            .formatted(LastOutput.MAX_LINE_BYTES >> 10, what));
  }

  private String howItEnded() {
    return within(GRACE, process.onExit())
        ? "exited with status " + process.exitValue()
        : "closed its standard input or output";
  }

  /** Kills the program. Later requests fail in the same way. */
  StrategyException misbehaved(String how) {
    complaint = how;
    kill();
    within(GRACE, logEnded);
    return new StrategyException("%s %s. %s".formatted(label, how, output.quote(secrets)));
  }

  /**
   * Kills a program that has hung, and the children of one that has exited: they would keep its
   * output open, and a reader waiting.
   *
   * @return whether the program is gone
   */
  boolean killIfHungOrDead() {
    Expected due = expected;
    if (due != null && !paused && due.isOverdueSince(runningSince)) {
      complaint =
          "hangs: no %s within %d s; flush standard output after each line"
              .formatted(due.what(), due.patience().toSeconds());
    } else if (process.isAlive()) {
      return false;
    }
    kill();
    return true;
  }

  void pause() {
    paused = true;
    groups.send(Signal.STOP, process);
  }

  void resume() {
    runningSince = System.nanoTime();
    paused = false;
    groups.send(Signal.CONT, process);
  }

  void crash() {
    endedByUs = true;
    kill();
  }

  /** An idle program sees its input end and has a moment to tidy up; a busy one is killed. */
  void close() {
    endedByUs = true;
    if (expected == null && !paused) {
      try {
        process.getOutputStream().close();
        within(GRACE, process.onExit());
      } catch (IOException gone) {
        // There is nothing left to tidy.
      }
    }
    kill();
  }

  private void kill() {
    groups.send(Signal.KILL, process);
  }

  /** Waits regardless of interrupts, which belong to the trial. */
  private static boolean within(Duration limit, CompletableFuture<?> event) {
    return event
        .thenApply(happened -> true)
        .completeOnTimeout(false, limit.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }
}
