package dev.lockbench.linearizability.format;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A file's operation maps, one at a time. */
interface Entries {
  /** Null after the last. Throws an IOException, with a one-line message, on bad syntax. */
  @Nullable Entry next() throws IOException;

  /** The line being read. */
  int line();
}
