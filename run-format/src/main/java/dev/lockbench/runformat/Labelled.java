package dev.lockbench.runformat;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** An enum whose constants appear in files and options as {@code lower-case-words}. */
public interface Labelled {
  String name();

  @JsonValue
  default String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * The choice with this label.
   *
   * @param kind what the choices are, such as "fault"
   * @throws IllegalArgumentException naming the nearest choice, or all of them if none is near
   */
  static <T extends Labelled> T parse(String kind, String text, List<T> choices) {
    String wanted = text.strip().toLowerCase(Locale.ROOT);
    List<String> labels = choices.stream().map(Labelled::label).toList();
    if (labels.contains(wanted)) {
      return choices.get(labels.indexOf(wanted));
    }
    throw new IllegalArgumentException(
        "unknown " + kind + " '" + text + "'; " + hint(text, labels));
  }

  /** A sentence that names the label nearest to the text, or all of them if none is near. */
  static String hint(String text, List<String> labels) {
    String wanted = text.strip().toLowerCase(Locale.ROOT);
    LevenshteinDistance edits = new LevenshteinDistance(Math.min(3, wanted.length() / 2));
    return labels.stream()
        .filter(label -> edits.apply(label, wanted) >= 0)
        .min(Comparator.comparing(label -> edits.apply(label, wanted)))
        .map(label -> "did you mean " + label + "?")
        .orElse("use one of " + String.join(", ", labels) + ".");
  }
}
