package dev.lockbench.cli;

import dev.lockbench.loader.StrategyException;
import dev.lockbench.loader.StrategySpec;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that go with a STRATEGY argument. */
final class StrategyOptions {
  @Option(
      names = "--classpath",
      paramLabel = "PATH",
      description =
          "Jars and folders that your lock needs, as for java -cp. They come before the"
              + " libraries inside lockbench.")
  List<String> classpath = new ArrayList<>();

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "The LockStrategy to use, where a file or jar has several.")
  @Nullable String className;

  @Option(
      names = "--param",
      paramLabel = "KEY=VALUE",
      description = "A setting that the lock reads from Endpoints.params(). Repeatable.")
  Map<String, String> params = new LinkedHashMap<>();

  StrategySpec spec(String argument) {
    List<Path> entries =
        classpath.stream()
            .flatMap(path -> Arrays.stream(path.split(File.pathSeparator)))
            .filter(entry -> !entry.isBlank())
            .flatMap(entry -> expand("--classpath", Path.of(entry)).stream())
            .toList();
    return new StrategySpec(argument, entries, Optional.ofNullable(className), Map.copyOf(params));
  }

  /** A missing entry is refused, or lockbench's own copy of a library would be tested unnoticed. */
  static List<Path> expand(String option, Path entry) {
    Path named = entry.endsWith("*") ? entry.toAbsolutePath().resolveSibling("") : entry;
    if (!Files.exists(named)) {
      throw new StrategyException(option + " names " + entry + ", which does not exist");
    }
    if (!entry.endsWith("*")) {
      return List.of(entry);
    }
    try (Stream<Path> files = Files.list(named)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    } catch (IOException e) {
      throw new StrategyException(
          "cannot list %s for %s; name a folder of jars that you may read".formatted(named, option),
          e);
    }
  }
}
