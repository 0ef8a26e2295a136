package dev.lockbench.bench.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Serializable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * A fork's entry point. It serves requests until its standard input ends, which it does however
 * lockbench dies, and then halts whatever the strategy is doing.
 */
public final class WorkerMain {
  private WorkerMain() {}

  public static void main(String[] args) throws IOException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintStream answers = System.out;
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    Worker worker = new Worker();
    ExecutorService executor = Executors.newSingleThreadExecutor();
    try {
      requests
          .lines()
          .filter(Wire::isMessage)
          .forEach(line -> executor.execute(() -> answer(line, worker, answers)));
    } finally {
      halt(worker);
    }
  }

  private static void answer(String line, Worker worker, PrintStream answers) {
    Serializable answer;
    try {
      answer = ((Request<?>) Wire.decode(line)).execute(worker);
    } catch (Throwable e) {
      answer = new Wire.Failure(Messages.of(e));
    }
    answers.print(Wire.encode(answer));
    answers.flush();
  }

  private static void halt(Worker worker) {
    try {
      CompletableFuture.runAsync(worker::unload).orTimeout(1, TimeUnit.SECONDS).join();
    } finally {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
      Runtime.getRuntime().halt(0);
    }
  }
}
