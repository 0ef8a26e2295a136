package dev.lockbench.impls.recipes;

import dev.lockbench.impls.clients.Commands;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Deletes a key only if it still has its owner's value, in one step. */
final class CompareAndDelete {
  private static final String SCRIPT = read();

  private CompareAndDelete() {}

  static void run(Commands redis, String key, String owner) {
    redis.eval(SCRIPT, key, owner);
  }

  private static String read() {
    try (InputStream in = CompareAndDelete.class.getResourceAsStream("compare-and-delete.lua")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
