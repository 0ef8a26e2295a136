package dev.lockbench.verify.zoo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import redis.clients.jedis.commands.ScriptingKeyCommands;

/** A script on one key that answers with a number. */
record Lua(String text) {
  static final Lua COMPARE_AND_DELETE = named("compare-and-delete");

  static Lua named(String name) {
    try (InputStream in = Lua.class.getResourceAsStream(name + ".lua")) {
      return new Lua(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  long run(ScriptingKeyCommands redis, String key, Object... arguments) {
    return (Long)
        redis.eval(text, List.of(key), Arrays.stream(arguments).map(String::valueOf).toList());
  }
}
