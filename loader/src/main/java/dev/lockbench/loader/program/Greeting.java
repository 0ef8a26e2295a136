package dev.lockbench.loader.program;

import com.fasterxml.jackson.databind.JsonNode;
import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.loader.Spelling;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/**
 * What a program says of itself in its first line.
 *
 * @param answersRemaining whether it takes the {@code remaining} request
 */
record Greeting(String name, String description, Traits traits, boolean answersRemaining) {
  static final int PROTOCOL = 1;
  private static final int MAX_NODES = 15;
  private static final List<String> FIELDS =
      List.of(
          "protocol",
          "name",
          "description",
          "nodes",
          "topologies",
          "leaseGranularityMs",
          "minLeaseMs",
          "fixedLeaseMs",
          "minHoldMs",
          "waits",
          "renews",
          "tokens",
          "remaining",
          "notes");

  /**
   * Reads the line.
   *
   * @throws IllegalArgumentException saying what is wrong with it
   */
  static Greeting of(JsonNode line) {
    line.fieldNames().forEachRemaining(Greeting::refuseMistyped);
    if (number(line, "protocol").orElse((long) PROTOCOL) != PROTOCOL) {
      throw new IllegalArgumentException("this lockbench speaks only \"protocol\":" + PROTOCOL);
    }
    String name =
        text(line, "name")
            .filter(given -> given.matches("\\P{Cntrl}{1,100}") && !given.isBlank())
            .orElseThrow(
                () ->
                    new IllegalArgumentException("it needs a short \"name\", such as \"my-lock\""));
    return new Greeting(
        name,
        text(line, "description").orElse(""),
        traits(line),
        flag(line, "remaining").orElse(false));
  }

  private static Traits traits(JsonNode line) {
    Traits usual = Traits.defaults();
    long nodes = number(line, "nodes").orElse(1L);
    if (nodes < 1 || nodes > MAX_NODES) {
      throw new IllegalArgumentException("\"nodes\" must be from 1 to " + MAX_NODES);
    }
    Set<Topology> topologies =
        texts(line, "topologies").stream().map(Greeting::topology).collect(Collectors.toSet());
    return new Traits(
        topologies.isEmpty() ? Set.of(nodes > 1 ? Topology.QUORUM : Topology.SINGLE) : topologies,
        (int) nodes,
        millis(line, "leaseGranularityMs").orElse(usual.leaseGranularity()),
        millis(line, "minLeaseMs").orElse(usual.minLease()),
        millis(line, "fixedLeaseMs"),
        flag(line, "waits").orElse(usual.waits()),
        flag(line, "renews").orElse(usual.renews()),
        flag(line, "tokens").orElse(usual.tokens()),
        millis(line, "minHoldMs").orElse(usual.minHold()),
        texts(line, "notes"));
  }

  /** Other fields are the program's own business, but a misspelt trait would change the verdict. */
  private static void refuseMistyped(String field) {
    Optional<String> meant = Spelling.nearest(field, FIELDS);
    if (meant.isPresent() && !meant.get().equals(field)) {
      throw new IllegalArgumentException(
          "unknown field \"%s\"; did you mean \"%s\"?".formatted(field, meant.get()));
    }
  }

  private static Topology topology(String label) {
    List<String> labels = Arrays.stream(Topology.values()).map(Topology::label).toList();
    if (!labels.contains(label)) {
      throw new IllegalArgumentException(
          "unknown topology \"%s\"; use %s"
              .formatted(label, Spelling.nearest(label, labels).orElse(String.join(", ", labels))));
    }
    return Topology.valueOf(label.toUpperCase(Locale.ROOT));
  }

  private static Optional<Boolean> flag(JsonNode line, String name) {
    return field(line, name, JsonNode::isBoolean, "true or false").map(JsonNode::asBoolean);
  }

  private static Optional<String> text(JsonNode line, String name) {
    return field(line, name, JsonNode::isTextual, "a string").map(JsonNode::asText);
  }

  private static List<String> texts(JsonNode line, String name) {
    return field(line, name, JsonNode::isArray, "a list of strings").stream()
        .flatMap(list -> StreamSupport.stream(list.spliterator(), false))
        .map(JsonNode::asText)
        .toList();
  }

  private static Optional<Duration> millis(JsonNode line, String name) {
    return number(line, name).map(Duration::ofMillis);
  }

  private static Optional<Long> number(JsonNode line, String name) {
    Predicate<JsonNode> natural =
        value -> value.canConvertToExactIntegral() && value.canConvertToInt() && value.asInt() >= 0;
    return field(line, name, natural, "a whole number from 0 to 2147483647").map(JsonNode::asLong);
  }

  private static Optional<JsonNode> field(
      JsonNode line, String name, Predicate<JsonNode> valid, String wanted) {
    Optional<JsonNode> value = Optional.ofNullable(line.get(name)).filter(given -> !given.isNull());
    if (value.isPresent() && !valid.test(value.get())) {
      throw new IllegalArgumentException("\"%s\" must be %s".formatted(name, wanted));
    }
    return value;
  }
}
