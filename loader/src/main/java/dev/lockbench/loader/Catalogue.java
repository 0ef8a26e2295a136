package dev.lockbench.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.loader.isolation.Code;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The built-in strategies, read from a table so that listing them loads none of their classes. */
final class Catalogue {
  private static final String TABLE = "META-INF/lockbench/strategies.tsv";

  private final List<BuiltIn> builtIns =
      Catalogue.class.getClassLoader().resources(TABLE).flatMap(t -> read(t).stream()).toList();

  List<BuiltIn> builtIns() {
    return builtIns;
  }

  /** Every name, also with each of its variants. */
  List<String> names() {
    List<String> names = new ArrayList<>();
    for (BuiltIn builtIn : builtIns) {
      names.add(builtIn.name());
      builtIn.variants().forEach(variant -> names.add(builtIn.name() + "@" + variant));
    }
    return names;
  }

  /** The built-in that the argument names, if it names one. */
  Optional<LoadedStrategy> load(StrategySpec spec) {
    String[] parts = spec.argument().split("@", 2);
    return builtIns.stream()
        .filter(builtIn -> builtIn.name().equals(parts[0]))
        .findFirst()
        .map(builtIn -> load(builtIn, spec, Arrays.stream(parts).skip(1).findFirst()));
  }

  private static LoadedStrategy load(BuiltIn builtIn, StrategySpec spec, Optional<String> variant) {
    Map<String, String> params = new HashMap<>(spec.params());
    if (variant.isPresent()) {
      requireVariant(builtIn, variant.get());
      params.put("client", variant.get());
    }
    return new JavaStrategy(
        spec.argument(),
        builtIn.description(),
        new StrategySpec(spec.argument(), List.of(), Optional.empty(), params),
        Code.on(List.of(), Map.of()),
        builtIn.className(),
        List.of());
  }

  private static void requireVariant(BuiltIn builtIn, String variant) {
    if (!builtIn.variants().contains(variant)) {
      String fix =
          builtIn.variants().isEmpty()
              ? "leave out @" + variant
              : "it has " + String.join(" and ", builtIn.variants());
      throw new StrategyException(
          "%s has no variant '%s'; %s".formatted(builtIn.name(), variant, fix));
    }
  }

  private static List<BuiltIn> read(URL table) {
    try (InputStream in = table.openStream()) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> (line + "\t").split("\t", -1))
          .map(row -> new BuiltIn(row[0], row[1], row[3], words(row[2]), words(row[4])))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Set<String> words(String commaSeparated) {
    return new LinkedHashSet<>(
        Arrays.stream(commaSeparated.split(",")).filter(word -> !word.isEmpty()).toList());
  }
}
