package dev.lockbench.bench.worker;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Base64;

/**
 * The messages between lockbench and its own forks, one a line. The mark tells them from whatever
 * else a JVM prints on its standard output.
 */
public final class Wire {
  /** The answer to a request that threw. */
  public record Failure(String message) implements Serializable {}

  private static final String MARK = "lockbench-message:";

  private Wire() {}

  public static String encode(Serializable message) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "\n" + MARK + Base64.getEncoder().encodeToString(bytes.toByteArray()) + "\n";
  }

  public static boolean isMessage(String line) {
    return line.startsWith(MARK);
  }

  public static Object decode(String line) throws IOException, ClassNotFoundException {
    byte[] bytes = Base64.getDecoder().decode(line.substring(MARK.length()));
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
      return in.readObject();
    }
  }
}
