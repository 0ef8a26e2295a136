package dev.lockbench.loader.program;

import dev.lockbench.api.LockClient;
import dev.lockbench.loader.Instance;
import java.time.Duration;
import java.time.Instant;

/** An instance that is a process group. It takes real signals, but its clock is out of reach. */
record ProgramInstance(Program program, LockClient client) implements Instance {
  @Override
  public Thread newThread(Runnable body) {
    Thread thread = new Thread(body, "lockbench-program-caller");
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public void skewClock(Duration offset) {}

  @Override
  public void setClock(Instant reading) {}

  @Override
  public void pause() {
    program.pause();
  }

  @Override
  public void resume() {
    program.resume();
  }

  @Override
  public void crash() {
    program.crash();
  }

  @Override
  public void close() {
    program.close();
  }
}
