package dev.lockbench.linearizability.engine;

/** A check ended without a verdict. The message says why. */
public final class Undecided extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Undecided(String reason) {
    super(reason);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  public static Undecided outOfMemory() {
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return new Undecided(
        "the heap of " + megabytes + " MB is full; raise it with JDK_JAVA_OPTIONS=-Xmx<size>");
  }

  public static Undecided outOfTime() {
    return new Undecided("the time limit ran out; raise --timeout");
  }
}
