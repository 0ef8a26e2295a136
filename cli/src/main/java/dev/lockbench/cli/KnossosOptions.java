package dev.lockbench.cli;

import dev.lockbench.linearizability.interop.ClojureRuntime;
import dev.lockbench.linearizability.interop.Knossos;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where Knossos is. */
final class KnossosOptions {
  private static final String HOW_TO_GET =
      "run 'make knossos', or give it and its dependencies in --knossos-classpath or KNOSSOS_CLASSPATH";
  private static final Path FETCHED = Path.of(".tools", "knossos");

  @Option(
      names = "--knossos-classpath",
      paramLabel = "PATH",
      defaultValue = "${env:KNOSSOS_CLASSPATH}",
      description =
          "Knossos and its dependencies. Default: KNOSSOS_CLASSPATH, else the jars in .tools/knossos.")
  @Nullable String given;

  private @Nullable ClojureRuntime clojure;

  /** With Knossos on its class path, if that is installed. */
  ClojureRuntime clojure() {
    if (clojure == null) {
      clojure = new ClojureRuntime(classpath());
    }
    return clojure;
  }

  private List<Path> classpath() {
    if (given == null || given.isBlank()) {
      return Files.isDirectory(FETCHED)
          ? StrategyOptions.expand("make knossos", FETCHED.resolve("*"))
          : List.of();
    }
    return Arrays.stream(given.split(File.pathSeparator))
        .filter(entry -> !entry.isBlank())
        .flatMap(
            entry ->
                StrategyOptions.expand("Knossos's class path", Path.of(entry.strip())).stream())
        .toList();
  }

  Knossos load() {
    if (classpath().isEmpty()) {
      throw new IllegalArgumentException("Knossos is not installed; " + HOW_TO_GET);
    }
    return new Knossos(clojure());
  }
}
