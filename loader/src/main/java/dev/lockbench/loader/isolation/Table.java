package dev.lockbench.loader.isolation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;

/** Names of other projects' packages live in resources, where shading does not relocate them. */
final class Table {
  private Table() {}

  static List<String> lines(String resource) {
    return new String(
            ClassPath.read(Objects.requireNonNull(Table.class.getResource(resource))), UTF_8)
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .toList();
  }

  static boolean hasPrefixOf(List<String> prefixes, String name) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
