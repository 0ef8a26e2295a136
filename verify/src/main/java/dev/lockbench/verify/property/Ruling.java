package dev.lockbench.verify.property;

import java.util.List;
import java.util.stream.Stream;

/** What one trial shows about one property. */
public sealed interface Ruling {
  /** The rulings that need no detail. */
  enum Plain implements Ruling {
    /** The trial did not put the property to the test. */
    UNTESTED,
    HELD
  }

  /**
   * The property failed between these two times.
   *
   * @param what the failure in plain words, to follow a description of the faults
   */
  record Violated(long from, long to, List<String> actors, String what) implements Ruling {}

  static Ruling heldIf(boolean tested) {
    return tested ? Plain.HELD : Plain.UNTESTED;
  }

  /** The first violation; otherwise held if any of them is. */
  static Ruling of(Stream<Ruling> rulings) {
    List<Ruling> all = rulings.toList();
    return all.stream()
        .filter(Violated.class::isInstance)
        .findFirst()
        .orElse(heldIf(all.contains(Plain.HELD)));
  }
}
