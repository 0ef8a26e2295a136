package dev.lockbench.loader;

import dev.lockbench.api.LockClient;
import java.time.Duration;
import java.time.Instant;

/** One application instance in a trial, with the controls that client faults need. */
public interface Instance extends AutoCloseable {
  LockClient client();

  /**
   * A thread of this instance, not yet started. Like the threads of separate processes, the nth
   * thread of every instance has the same id and name, while the instances' process ids differ.
   */
  Thread newThread(Runnable body);

  /** Moves the wall clock that this instance reads. No effect on a process. */
  void skewClock(Duration offset);

  /** Skews the wall clock so that its next reading is {@code reading}. No effect on a process. */
  void setClock(Instant reading);

  /** Stops a process with SIGSTOP. No effect in this JVM, where the proxy holds the traffic. */
  void pause();

  /** Undoes {@link #pause()}. */
  void resume();

  /** Ends a process with SIGKILL. No effect in this JVM, where the proxy cuts the traffic. */
  void crash();

  /** Closes the client. May block for as long as the client's own {@code close} does. */
  @Override
  void close();
}
