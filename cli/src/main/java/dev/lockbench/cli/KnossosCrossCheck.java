package dev.lockbench.cli;

import dev.lockbench.linearizability.Agreement;
import dev.lockbench.linearizability.Checker;
import dev.lockbench.linearizability.format.HistoryReader;
import dev.lockbench.linearizability.format.Tuples;
import dev.lockbench.linearizability.lease.LeaseModel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Knossos's second opinion on a run's lease histories, key by key.
 *
 * @param sentence for the run's report
 * @param complete whether Knossos judged every key, and there was one
 */
record KnossosCrossCheck(String sentence, boolean disagreed, boolean complete) {

  /** For a run, which an absent or broken Knossos does not stop. */
  static KnossosCrossCheck ifInstalled(
      KnossosOptions knossos, List<Path> histories, Duration limit) {
    try {
      return of(knossos, histories, limit);
    } catch (RuntimeException e) {
      return new KnossosCrossCheck(
          "The histories were not cross-checked: " + e.getMessage() + ".", false, false);
    }
  }

  /** The limit does not count the seconds that Knossos takes to load. */
  static KnossosCrossCheck of(KnossosOptions knossos, List<Path> histories, Duration limit) {
    LeaseModel model = new LeaseModel();
    Agreement agreement = new Agreement(Checker.of(model), knossos.load().checker(model), limit);
    histories.forEach(file -> agreement.add(HistoryReader.read(file, Tuples.NO)));
    return of(agreement);
  }

  static KnossosCrossCheck of(Agreement agreement) {
    List<String> disagreements = agreement.disagreements();
    int agreed = agreement.valid() + agreement.invalid();
    int keys = agreed + disagreements.size() + agreement.undecided();
    String sentence;
    if (!disagreements.isEmpty()) {
      sentence =
          "Knossos DISAGREED with lockbench on %d of %d keys; the first is %s"
              .formatted(disagreements.size(), keys, disagreements.get(0));
    } else if (agreed == 0) {
      sentence = "Knossos judged no history";
    } else {
      sentence =
          "Knossos cross-checked %d of %d keys and agreed on each (%d valid, %d invalid)"
              .formatted(agreed, keys, agreement.valid(), agreement.invalid());
    }
    String rest =
        agreement.undecided() == 0
            ? "."
            : "; time or memory ran out for " + agreement.undecided() + ".";
    return new KnossosCrossCheck(
        sentence + rest, !disagreements.isEmpty(), keys > 0 && agreement.undecided() == 0);
  }
}
