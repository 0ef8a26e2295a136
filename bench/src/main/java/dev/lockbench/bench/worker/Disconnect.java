package dev.lockbench.bench.worker;

/** Closes the fork's clients. */
public record Disconnect() implements Request<Boolean> {
  @Override
  public Boolean execute(Worker worker) throws Exception {
    worker.disconnect();
    return true;
  }
}
