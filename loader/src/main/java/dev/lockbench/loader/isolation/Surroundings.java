package dev.lockbench.loader.isolation;

import java.time.Instant;

/** What a class loader tells its classes in place of the JVM. */
public interface Surroundings {
  Instant now();

  long pid();
}
