package dev.lockbench.testbed.docker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * A shell's input, to which any thread can add lines. The JDK's pipes won't do: they break when a
 * thread that wrote to them ends or is interrupted.
 */
final class Commands extends InputStream {
  private final BlockingQueue<byte[]> lines = new LinkedBlockingQueue<>();
  private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

  void send(String command) {
    lines.add((command + "\n").getBytes(UTF_8));
  }

  @Override
  public int read() throws InterruptedIOException {
    return current().read();
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws InterruptedIOException {
    return current().read(buffer, offset, length);
  }

  private ByteArrayInputStream current() throws InterruptedIOException {
    try {
      if (line.available() == 0) {
        line = new ByteArrayInputStream(lines.take());
      }
      return line;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  /** The reader meets the end after the lines already sent. */
  @Override
  public void close() {
    lines.add(new byte[0]);
  }
}
