package dev.lockbench.runformat;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum whose constants appear in files and options as {@code lower-case-words}. */
public interface Labelled {
  String name();

  @JsonValue
  default String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
