package dev.lockbench.linearizability.format;

import java.io.IOException;
import java.io.Reader;
import us.bpsm.edn.parser.Parseable;

/** Feeds text to the EDN scanner, which does not count lines itself. */
final class CountedText implements Parseable {
  /** As Jackson allows a string. An unclosed bracket must not take a whole file into memory. */
  private static final int LONGEST_ENTRY = 20_000_000;

  private final Reader reader;
  private final char[] buffer = new char[1 << 14];
  private int next;
  private int filled;
  private int linesBeforeBuffer;
  private int counted;
  private char previous;
  private int entryLength;

  CountedText(Reader reader) {
    this.reader = reader;
  }

  /** Starts the count towards the limit on an entry's length anew. */
  void beginEntry() {
    entryLength = -next;
  }

  int line() {
    for (; counted < next; counted++) {
      char c = buffer[counted];
      if (c == '\r' || (c == '\n' && previous != '\r')) {
        linesBeforeBuffer++;
      }
      previous = c;
    }
    return linesBeforeBuffer + 1;
  }

  @Override
  public int read() throws IOException {
    if (next == filled) {
      entryLength += filled;
      if (entryLength > LONGEST_ENTRY) {
        throw new IOException(
            "no entry ends within 20 million characters; look for an unclosed bracket or quote");
      }
      line();
      counted = 0;
      next = 0;
      filled = Math.max(0, reader.read(buffer));
      if (filled == 0) {
        return END_OF_INPUT;
      }
    }
    return buffer[next++];
  }

  @Override
  public void unread(int c) {
    if (c != END_OF_INPUT) {
      next--;
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
