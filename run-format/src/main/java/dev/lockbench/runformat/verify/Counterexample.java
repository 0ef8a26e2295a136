package dev.lockbench.runformat.verify;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A violation, with the schedule that {@code lockbench replay} runs again.
 *
 * @param sentence what happened, in plain words
 */
public record Counterexample(
    int format,
    Source strategy,
    String topology,
    Property property,
    String sentence,
    Schedule schedule,
    Timeline timeline) {
  public static final int FORMAT = 1;

  /** How to load the strategy again. */
  public record Source(
      String name,
      String argument,
      List<String> classpath,
      @Nullable String className,
      Map<String, String> params) {}
}
