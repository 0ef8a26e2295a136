package dev.lockbench.loader;

import dev.lockbench.api.Endpoints;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A strategy as the user named it.
 *
 * @param argument a built-in name, a {@code .java} file, a {@code .jar}, or {@code exec:COMMAND}
 * @param classpath the {@code --classpath} entries
 * @param className the {@code --class} value
 * @param params the {@code --param} values
 */
public record StrategySpec(
    String argument, List<Path> classpath, Optional<String> className, Map<String, String> params) {
  public static StrategySpec of(String argument) {
    return new StrategySpec(argument, List.of(), Optional.empty(), Map.of());
  }

  /** The endpoints with this spec's params added; these win over any of the same name. */
  public Endpoints addParamsTo(Endpoints redis) {
    Map<String, String> merged = new HashMap<>(redis.params());
    merged.putAll(params);
    return new Endpoints(
        redis.topology(),
        redis.nodes(),
        redis.username(),
        redis.password(),
        redis.masterName(),
        redis.lease(),
        merged);
  }
}
