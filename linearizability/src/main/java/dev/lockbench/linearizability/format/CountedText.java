package dev.lockbench.linearizability.format;

import java.io.IOException;
import java.io.Reader;
import us.bpsm.edn.parser.Parseable;

/** Feeds text to the EDN scanner, which does not count lines itself. */
final class CountedText implements Parseable {
  private final Reader reader;
  private final char[] buffer = new char[1 << 14];
  private int next;
  private int filled;
  private int linesBeforeBuffer;
  private int counted;
  private char previous;

  CountedText(Reader reader) {
    this.reader = reader;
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
