package dev.lockbench.verify.show;

import dev.lockbench.api.Topology;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.StrategySpec;
import dev.lockbench.runformat.Secrets;
import dev.lockbench.runformat.verify.Counterexample;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.verify.property.Ruling;
import dev.lockbench.verify.record.Trace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes the file that says what happened and runs it again. */
public final class Counterexamples {
  /** More would drown the sentence, and the latest matter most. */
  private static final int MOST_FAULTS = 3;

  private Counterexamples() {}

  public static Counterexample of(
      LoadedStrategy strategy,
      Topology topology,
      Property property,
      Trace trace,
      Ruling.Violated violation) {
    StrategySpec spec = strategy.spec();
    Map<String, String> params = new TreeMap<>();
    spec.params()
        .forEach(
            (name, value) ->
                params.put(name, Secrets.hide(name + "=" + value).substring(name.length() + 1)));
    var source =
        new Counterexample.Source(
            strategy.name(),
            Secrets.hide(spec.argument()),
            spec.classpath().stream().map(Path::toString).toList(),
            spec.className().orElse(null),
            params);
    return new Counterexample(
        Counterexample.FORMAT,
        source,
        topology.label(),
        property,
        sentence(trace, violation),
        trace.schedule(),
        new Timelines(trace, property, violation).build());
  }

  static String sentence(Trace trace, Ruling.Violated violation) {
    List<String> faults =
        trace.faults().stream()
            .filter(fault -> fault.start() <= violation.to())
            .map(new FaultPhrases(trace)::of)
            .distinct()
            .toList();
    String cause =
        faults.isEmpty()
            ? "with no fault at all, "
            : String.join(
                    ", ", faults.subList(Math.max(0, faults.size() - MOST_FAULTS), faults.size()))
                + "; ";
    String sentence = new Abbreviator(trace).text(cause + violation.what() + ".");
    return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
  }
}
