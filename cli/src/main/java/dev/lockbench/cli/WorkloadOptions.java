package dev.lockbench.cli;

import dev.lockbench.bench.workload.Workload;
import dev.lockbench.bench.workload.WorkloadFile;
import dev.lockbench.runformat.Labelled;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose workloads, or make one. */
final class WorkloadOptions {
  @Option(
      names = "--workloads",
      split = ",",
      paramLabel = "NAME",
      description =
          "Any of solo, many-keys, hot-threads, hot-clients, hot-mixed and those of --config.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A YAML file of your own workloads.")
  @Nullable Path config;

  @Option(
      names = "--clients",
      paramLabel = "N",
      description = "Clients of a workload named custom (default 1).")
  @Nullable Integer clients;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads of each of its clients (default 1).")
  @Nullable Integer threads;

  @Option(
      names = "--keys",
      paramLabel = "N",
      description = "Its keys (default 1); 0 gives each thread its own.")
  @Nullable Integer keys;

  @Option(
      names = "--skew",
      paramLabel = "S",
      description = "The Zipf exponent of its keys (default 0, uniform).")
  @Nullable Double skew;

  @Option(
      names = "--hold",
      paramLabel = "TIME",
      description = "Time inside the lock, in every workload (default 0).")
  @Nullable Duration hold;

  @Option(
      names = "--lease",
      paramLabel = "TIME",
      description = "The lease, in every workload (default 30s).")
  @Nullable Duration lease;

  @Option(
      names = "--wait",
      paramLabel = "TIME",
      description = "The longest wait, in every workload (default 5s).")
  @Nullable Duration maxWait;

  @Option(
      names = "--round-trip",
      paramLabel = "TIME",
      description = "Added to each round trip by a proxy, in every workload.")
  @Nullable Duration roundTrip;

  private record Choice(Workload workload) implements Labelled {
    @Override
    public String name() {
      return workload.name();
    }

    @Override
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  List<Workload> workloads(Profile profile) {
    List<Workload> own = config == null ? List.of() : WorkloadFile.read(config);
    List<Choice> choices =
        Stream.concat(own.stream(), Workload.builtIn().stream()).map(Choice::new).toList();
    List<Workload> chosen = new ArrayList<>(names.isEmpty() ? own : List.of());
    names.stream()
        .map(name -> Labelled.parse("workload", name, choices).workload())
        .distinct()
        .forEach(chosen::add);
    if (clients != null || threads != null || keys != null || skew != null) {
      chosen.add(
          Workload.of("custom", or(clients, 1), or(threads, 1), or(keys, 1))
              .withSkew(or(skew, 0.0)));
    }
    return (chosen.isEmpty() ? BenchProfiles.workloads(profile) : chosen)
        .stream().map(this::withTimes).toList();
  }

  /** Whether the user said which workloads to run. */
  boolean areChosen() {
    return !names.isEmpty()
        || Stream.of(config, clients, threads, keys, skew).anyMatch(Objects::nonNull);
  }

  private Workload withTimes(Workload workload) {
    return workload.withTimes(
        or(hold, workload.hold()),
        or(lease, workload.lease()),
        or(maxWait, workload.maxWait()),
        or(roundTrip, workload.roundTrip()));
  }

  private static <T> T or(@Nullable T given, T otherwise) {
    return Objects.requireNonNullElse(given, otherwise);
  }
}
