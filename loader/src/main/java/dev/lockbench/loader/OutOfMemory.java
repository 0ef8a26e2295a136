package dev.lockbench.loader;

import java.util.Objects;
import java.util.stream.Stream;

/**
 * A lock shares its JVM with the harness, so once memory runs out a failure says nothing about it.
 */
public final class OutOfMemory {
  public static final String ADVICE =
      "out of memory; give Java more with JDK_JAVA_OPTIONS=-Xmx8g, or look for a leak in your code";

  /** A chain of causes can be a loop. */
  private static final int MOST_CAUSES = 20;

  private OutOfMemory() {}

  public static boolean caused(Throwable thrown) {
    return Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
        .limit(MOST_CAUSES)
        .anyMatch(OutOfMemoryError.class::isInstance);
  }
}
