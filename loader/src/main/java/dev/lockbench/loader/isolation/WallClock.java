package dev.lockbench.loader.isolation;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One machine's wall clock. */
public final class WallClock {
  private Duration offset = Duration.ZERO;
  private @Nullable Instant nextReading;
  private @Nullable Instant nextLibraryReading;

  /** From now on it is this far ahead of the real clock; zero puts it right again. */
  public synchronized void skew(Duration ahead) {
    offset = ahead;
    nextReading = null;
    nextLibraryReading = null;
  }

  /**
   * It runs on from {@code reading} when it is next read. The strategy's own classes get that
   * reading even if a library, say a connection pool, has looked first.
   */
  public synchronized void set(Instant reading) {
    nextReading = reading;
    nextLibraryReading = reading;
  }

  synchronized Instant read() {
    Instant reading = runOnFrom(nextReading);
    nextReading = null;
    return reading;
  }

  synchronized Instant readInLibrary() {
    return runOnFrom(nextLibraryReading);
  }

  private Instant runOnFrom(@Nullable Instant reading) {
    Instant real = Instant.now();
    if (reading != null) {
      offset = Duration.between(real, reading);
      nextLibraryReading = null;
    }
    return real.plus(offset);
  }
}
