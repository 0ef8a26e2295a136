package dev.lockbench.impls.recipes;

import dev.lockbench.impls.clients.Commands;
import dev.lockbench.impls.clients.Settings;
import java.util.UUID;

/** A source of the unique values that tell one holder's key from another's. */
interface Owners {
  String next(String key);

  static Owners of(Settings settings, Commands redis) {
    return settings.choice("value", "uuid", "incr").equals("incr")
        ? key -> Long.toString(redis.incr(key + ":owners"))
        : key -> UUID.randomUUID().toString();
  }
}
