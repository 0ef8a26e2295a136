package dev.lockbench.testbed.docker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.command.AttachContainerCmd;
import com.github.dockerjava.api.model.Frame;
import dev.lockbench.testbed.TestbedException;
import dev.lockbench.testbed.owned.Await;
import dev.lockbench.testbed.owned.ServerLog;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Starts and kills servers through a container's shell, using nothing but its built-in commands.
 */
final class ContainerShell extends ResultCallback.Adapter<Frame> {
  /**
   * Prints "PORT pid N", the server's output as "PORT line" and, once it has exited, "PORT end".
   */
  private static final String SERVE =
      """
      server=$(command -v redis-server || command -v valkey-server || echo redis-server)
      serve() {
        port=$1; shift
        { "$server" "$@" 2>&1 & echo "pid $!"; wait; } </dev/null |
          { while read -r line; do printf '%s %s\\n' "$port" "$line"; done; echo "$port end"; } &
      }
      """;

  private record Served(ServerLog log, CompletableFuture<String> pid) {}

  private final Commands input = new Commands();
  private final Map<String, Served> served = new ConcurrentHashMap<>();
  private final CompletableFuture<Boolean> attached = new CompletableFuture<>();
  private final StringBuilder output = new StringBuilder();
  private boolean running = true;

  void attach(AttachContainerCmd command) {
    input.send(SERVE);
    command.withStdIn(input).withStdOut(true).withFollowStream(true).exec(this);
    if (!Await.result("Docker to attach to a container", attached)) {
      throw new TestbedException("Docker would not attach to the container: see the engine's log");
    }
  }

  synchronized Runnable start(
      int port, Map<String, String> files, List<String> arguments, ServerLog log) {
    if (!running) {
      throw new TestbedException("the Redis container has stopped: see docker events for why");
    }
    Served server = new Served(log, new CompletableFuture<>());
    served.put(Integer.toString(port), server);
    files.forEach((name, text) -> input.send("printf %s " + quoted(text) + " >" + quoted(name)));
    input.send(
        arguments.stream()
            .map(ContainerShell::quoted)
            .collect(Collectors.joining(" ", "serve " + port + " ", "")));
    return () -> {
      var unused = server.pid().thenAccept(pid -> input.send("kill -9 " + pid));
    };
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }

  synchronized boolean isRunning() {
    return running;
  }

  /** Ends the shell, and with it the container. */
  void hangUp() {
    input.send("exit");
    input.close();
  }

  @Override
  public void onStart(Closeable stream) {
    super.onStart(stream);
    attached.complete(true);
  }

  @Override
  public synchronized void onNext(Frame frame) {
    output.append(new String(frame.getPayload(), UTF_8));
    int whole = output.lastIndexOf("\n") + 1;
    output
        .substring(0, whole)
        .lines()
        .map(line -> line.split(" ", 2))
        .forEach(words -> dispatch(words[0], words[words.length - 1]));
    output.delete(0, whole);
  }

  private void dispatch(String port, String line) {
    Served server = served.get(port);
    if (server == null) {
      return;
    }
    if (line.equals("end")) {
      served.remove(port);
      server.log().end();
    } else if (line.startsWith("pid ")) {
      server.pid().complete(line.substring("pid ".length()));
    } else {
      server.log().add(line);
    }
  }

  /** Called when the container's output ends or fails. */
  @Override
  public void close() throws IOException {
    synchronized (this) {
      running = false;
      for (Served server : served.values()) {
        server.log().add("its container stopped");
        server.log().end();
      }
      served.clear();
    }
    attached.complete(false);
    input.close();
    super.close();
  }
}
