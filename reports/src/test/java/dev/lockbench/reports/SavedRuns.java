package dev.lockbench.reports;

import dev.lockbench.runformat.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Folders that {@code lockbench verify} and {@code lockbench bench} wrote in format 1. */
final class SavedRuns {
  private SavedRuns() {}

  static RunFolder copy(String name, Path parent) throws IOException {
    Path from = Path.of("src/test/resources/format-1", name);
    Path to = parent.resolve(name);
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    }
    return RunFolder.open(to);
  }
}
