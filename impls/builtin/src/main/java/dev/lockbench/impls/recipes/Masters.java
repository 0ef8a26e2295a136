package dev.lockbench.impls.recipes;

import dev.lockbench.impls.clients.Commands;
import dev.lockbench.impls.clients.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Independent servers that are all asked at once, each with a short timeout. */
record Masters(List<Commands> nodes, ExecutorService threads) implements AutoCloseable {
  /** A node that is down now is tried again with each command. */
  static Masters connect(Settings settings) throws InterruptedException {
    Duration byLease = Duration.ofMillis(Math.max(100, settings.redis().lease().toMillis() / 100));
    Duration timeout = settings.millis("node-timeout-ms").orElse(byLease);
    List<Commands> nodes =
        settings.redis().nodes().stream()
            .map(node -> Commands.to(settings.alone(node), timeout))
            .toList();
    var masters = new Masters(nodes, Executors.newCachedThreadPool());
    masters.ask(done(Commands::connect), new ArrayList<>());
    return masters;
  }

  /** An error or silence counts as no. */
  boolean majoritySays(Predicate<Commands> question) throws InterruptedException {
    return ask(question, new ArrayList<>()) > nodes.size() / 2;
  }

  /** Runs it on every node, and throws unless most of them answered. */
  void runOnMajority(Consumer<Commands> command) throws InterruptedException {
    List<Throwable> errors = new ArrayList<>();
    int answers = ask(done(command), errors);
    if (answers <= nodes.size() / 2) {
      throw new IllegalStateException(
          "only %d of %d nodes answered: %s".formatted(answers, nodes.size(), errors.get(0)),
          errors.get(0));
    }
  }

  private int ask(Predicate<Commands> question, List<Throwable> errors)
      throws InterruptedException {
    List<Callable<Boolean>> requests =
        nodes.stream().<Callable<Boolean>>map(node -> () -> question.test(node)).toList();
    int yes = 0;
    for (Future<Boolean> answer : threads.invokeAll(requests)) {
      try {
        yes += answer.get() ? 1 : 0;
      } catch (ExecutionException e) {
        errors.add(e.getCause());
      }
    }
    return yes;
  }

  private static Predicate<Commands> done(Consumer<Commands> command) {
    return node -> {
      command.accept(node);
      return true;
    };
  }

  @Override
  public void close() {
    threads.shutdownNow();
    nodes.forEach(Commands::close);
  }
}
