package dev.lockbench.loader;

/**
 * Threads that most of a strategy's clients left running when they were closed.
 *
 * @param example the name of one
 */
public record ThreadLeak(int threads, int clients, String example) {
  public String describe() {
    return "It leaks threads: %d closed clients left %d running, such as \"%s\". End them when a call or close() is done"
        .formatted(clients, threads, example);
  }
}
