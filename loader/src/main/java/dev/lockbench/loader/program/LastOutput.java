package dev.lockbench.loader.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a program's output by lines, and remembers the last few for an error message. */
final class LastOutput {
  static final int MAX_LINE_BYTES = 64 << 10;
  private static final int LINES = 12;
  private static final int QUOTED_CHARACTERS = 300;

  private final Deque<String> lines = new ArrayDeque<>();

  /** The next line that isn't blank, cut at the limit; null at the end of the stream. */
  @Nullable String read(InputStream in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    while (true) {
      int next = in.read();
      if (next >= 0 && next != '\n' && bytes.size() < MAX_LINE_BYTES) {
        bytes.write(next);
        continue;
      }
      String line = bytes.toString(UTF_8).replace("\uFEFF", "").stripTrailing();
      if (!line.isEmpty()) {
        remember(line);
        return line;
      }
      if (next < 0) {
        return null;
      }
      bytes.reset();
    }
  }

  /** Reads to the end, so that a program which logs a lot never blocks. */
  void drain(InputStream in) {
    try (in) {
      while (read(in) != null) {}
    } catch (IOException expected) {
      // The program was killed.
    }
  }

  private synchronized void remember(String line) {
    if (lines.size() == LINES) {
      lines.removeFirst();
    }
    lines.addLast(line);
  }

  /** The lines as they end a message, without the secret or a terminal's control characters. */
  synchronized String quote(Secrets secrets) {
    if (lines.isEmpty()) {
      return "It printed nothing.";
    }
    return lines.stream()
        .map(line -> secrets.hide(line).replaceAll("\\p{Cntrl}", " "))
        .map(
            line ->
                line.length() > QUOTED_CHARACTERS
                    ? line.substring(0, QUOTED_CHARACTERS) + "..."
                    : line)
        .collect(Collectors.joining("\n  | ", "Its last output:\n  | ", ""));
  }
}
