package dev.lockbench.bench.worker;

import dev.lockbench.loader.Strategies;
import dev.lockbench.loader.StrategySpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Loads the strategy whose clients the fork will hold. */
public record Load(
    String argument, List<String> classpath, @Nullable String className, Map<String, String> params)
    implements Request<Boolean> {

  public static Load of(StrategySpec spec) {
    return new Load(
        spec.argument(),
        spec.classpath().stream().map(Path::toString).toList(),
        spec.className().orElse(null),
        Map.copyOf(spec.params()));
  }

  @Override
  public Boolean execute(Worker worker) {
    List<Path> entries = classpath.stream().map(Path::of).toList();
    worker.use(
        Strategies.load(
            new StrategySpec(argument, entries, Optional.ofNullable(className), params)));
    return true;
  }
}
