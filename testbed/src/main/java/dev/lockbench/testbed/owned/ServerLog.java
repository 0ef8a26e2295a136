package dev.lockbench.testbed.owned;

import java.util.concurrent.CompletableFuture;

/** Learns from a server's output when it is ready and when it has ended, and why. */
public final class ServerLog {
  private final CompletableFuture<Boolean> started = new CompletableFuture<>();
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private volatile String lastLine = "it printed nothing";
  private volatile boolean portTaken;

  public void add(String line) {
    if (!line.isBlank()) {
      lastLine = line.strip();
    }
    if (line.contains("Address already in use") || line.contains("Address in use")) {
      portTaken = true;
    }
    if (line.contains("Ready to accept connections") || line.contains("+monitor ")) {
      started.complete(true);
    }
  }

  public void end() {
    ended.complete(true);
    started.complete(false);
  }

  /** Waits until the server listens, or has ended without doing so. */
  boolean awaitStart() {
    return Await.result("a server to start", started);
  }

  void awaitEnd() {
    Await.result("a server to stop", ended);
  }

  boolean hasEnded() {
    return ended.isDone();
  }

  boolean portTaken() {
    return portTaken;
  }

  String lastLine() {
    return lastLine;
  }
}
