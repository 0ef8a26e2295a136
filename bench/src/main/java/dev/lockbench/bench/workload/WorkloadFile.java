package dev.lockbench.bench.workload;

import dev.lockbench.runformat.Labelled;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads the user's workloads from YAML. Every complaint names its line. */
public final class WorkloadFile {
  private static final String FORMAT = "1";
  private static final int MAX_CHARACTERS = 64 * 1024;
  private static final int MAX_NESTING = 8;

  private enum Section implements Labelled {
    FORMAT,
    WORKLOADS
  }

  private enum Key implements Labelled {
    NAME,
    CLIENTS,
    THREADS,
    KEYS,
    SKEW,
    HOLD,
    LEASE,
    WAIT,
    ROUND_TRIP
  }

  private final Path file;

  private WorkloadFile(Path file) {
    this.file = file;
  }

  /** Throws {@link IllegalArgumentException} with a line for the user if the file is at fault. */
  public static List<Workload> read(Path file) {
    WorkloadFile reader = new WorkloadFile(file);
    return reader.workloads(reader.parse());
  }

  private Node parse() {
    LoaderOptions limits = new LoaderOptions();
    limits.setNestingDepthLimit(MAX_NESTING);
    limits.setMergeOnCompose(true);
    if (file.toFile().length() > MAX_CHARACTERS) {
      throw new IllegalArgumentException(file + " is too large; a workload file may have 64 KB");
    }
    try (Reader text = new UnicodeReader(Files.newInputStream(file))) {
      return Optional.ofNullable(new Yaml(limits).compose(text))
          .orElseThrow(
              () ->
                  new IllegalArgumentException(
                      file + " is empty; it needs 'format: 1' and 'workloads:'"));
    } catch (MarkedYAMLException e) {
      throw complaint(
          e.getProblemMark(),
          e.getContext() == null ? e.getProblem() : e.getContext() + ", " + e.getProblem());
    } catch (NoSuchFileException e) {
      throw new IllegalArgumentException(file + " does not exist", e);
    } catch (AccessDeniedException e) {
      throw new IllegalArgumentException("cannot read " + file + ": permission denied", e);
    } catch (IOException | YAMLException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String why =
          cause instanceof CharacterCodingException ? "save it as UTF-8" : cause.getMessage();
      throw new IllegalArgumentException("cannot read " + file + ": " + why, e);
    }
  }

  private List<Workload> workloads(Node root) {
    Map<Section, Node> sections = entries(root, List.of(Section.values()));
    Node format = sections.get(Section.FORMAT);
    if (format == null) {
      throw complaint(root.getStartMark(), "the version is missing; begin with 'format: 1'");
    }
    if (!text(format).equals(FORMAT)) {
      throw complaint(format.getStartMark(), "this lockbench reads format 1, not " + text(format));
    }
    Node section = sections.getOrDefault(Section.WORKLOADS, root);
    if (!(section instanceof SequenceNode list) || list.getValue().isEmpty()) {
      throw complaint(
          section.getStartMark(), "expected 'workloads:' and a list, such as '- name: checkout'");
    }
    List<Workload> workloads = new ArrayList<>();
    list.getValue().forEach(item -> workloads.add(workload(item)));
    return workloads;
  }

  private Workload workload(Node item) {
    Map<Key, Node> keys = entries(item, List.of(Key.values()));
    Node named = keys.get(Key.NAME);
    if (named == null) {
      throw complaint(item.getStartMark(), "this workload needs a 'name'");
    }
    String name = text(named);
    Workload base = at(named, () -> Workload.of(name, 1, 1, 1));
    int clients = value(keys, Key.CLIENTS, Integer::valueOf, base.clients());
    int threads = value(keys, Key.THREADS, Integer::valueOf, base.threads());
    int locks = value(keys, Key.KEYS, Integer::valueOf, base.keys());
    double skew = value(keys, Key.SKEW, Double::valueOf, base.skew());
    Duration hold = value(keys, Key.HOLD, Durations::parse, base.hold());
    Duration lease = value(keys, Key.LEASE, Durations::parse, base.lease());
    Duration wait = value(keys, Key.WAIT, Durations::parse, base.maxWait());
    Duration roundTrip = value(keys, Key.ROUND_TRIP, Durations::parse, base.roundTrip());
    return at(
        item,
        () -> new Workload(name, clients, threads, locks, skew, hold, lease, wait, roundTrip));
  }

  private <T> T value(Map<Key, Node> keys, Key key, Function<String, T> parser, T otherwise) {
    Node node = keys.get(key);
    if (node == null) {
      return otherwise;
    }
    String text = text(node);
    try {
      return parser.apply(text);
    } catch (NumberFormatException e) {
      throw complaint(
          node.getStartMark(),
          "%s is '%s'; write a plain number such as %s"
              .formatted(key.label(), text, key == Key.SKEW ? "0.99" : "8"));
    } catch (IllegalArgumentException e) {
      throw complaint(node.getStartMark(), key.label() + ": " + e.getMessage());
    }
  }

  private <K extends Labelled> Map<K, Node> entries(Node node, List<K> known) {
    if (!(node instanceof MappingNode mapping)) {
      throw complaint(
          node.getStartMark(),
          "expected lines of 'key: value', such as '" + known.get(0).label() + ": ...'");
    }
    Map<K, Node> entries = new LinkedHashMap<>();
    for (NodeTuple entry : mapping.getValue()) {
      String name = text(entry.getKeyNode());
      K key = at(entry.getKeyNode(), () -> Labelled.parse("key", name, known));
      if (entries.put(key, entry.getValueNode()) != null) {
        throw complaint(
            entry.getKeyNode().getStartMark(), "'" + name + "' is given twice; remove one");
      }
    }
    return entries;
  }

  private String text(Node node) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue().strip();
    }
    throw complaint(node.getStartMark(), "expected a single value");
  }

  private <T> T at(Node node, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw complaint(node.getStartMark(), String.valueOf(e.getMessage()));
    }
  }

  private IllegalArgumentException complaint(Mark place, String cause) {
    return new IllegalArgumentException(
        file + ":" + (place.getLine() + 1) + ": " + cause.replaceAll("\\R", " "));
  }
}
