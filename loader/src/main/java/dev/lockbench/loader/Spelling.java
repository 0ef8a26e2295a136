package dev.lockbench.loader;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The known name nearest to the typed one, if at most about a third of it differs. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    ToIntFunction<String> distance =
        name ->
            LevenshteinDistance.getDefaultInstance()
                .apply(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
    return known.stream()
        .filter(name -> distance.applyAsInt(name) <= (name.length() + 1) / 3)
        .min(Comparator.comparingInt(distance));
  }
}
