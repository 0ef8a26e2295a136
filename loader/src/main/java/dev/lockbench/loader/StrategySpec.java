package dev.lockbench.loader;

import java.nio.file.Path;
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
}
