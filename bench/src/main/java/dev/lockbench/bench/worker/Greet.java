package dev.lockbench.bench.worker;

import java.util.Map;

/**
 * The first request. It brings the user's system properties, which may hold a trust store's
 * password and so stay off the command line, and answers with a reading of the fork's clock.
 */
public record Greet(Map<String, String> properties) implements Request<Long> {
  @Override
  public Long execute(Worker worker) {
    properties.forEach(System::setProperty);
    return System.nanoTime();
  }
}
