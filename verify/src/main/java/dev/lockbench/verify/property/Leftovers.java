package dev.lockbench.verify.property;

import dev.lockbench.verify.record.Sweep;
import dev.lockbench.verify.record.Trace;
import java.util.List;

/** Once a lock is no longer used, none of its keys or traffic remains. */
final class Leftovers {
  private Leftovers() {}

  static Ruling rule(Trace trace) {
    return trace.sweep().map(sweep -> rule(trace, sweep)).orElse(Ruling.Plain.UNTESTED);
  }

  private static Ruling rule(Trace trace, Sweep sweep) {
    if (!sweep.keys().isEmpty()) {
      return new Ruling.Violated(
          sweep.quietFrom(),
          sweep.quietFrom(),
          List.of(),
          "the key %s was still there two leases after the last use"
              .formatted(sweep.keys().get(0)));
    }
    return trace.traffic().stream()
        .filter(command -> command.sent() > sweep.quietFrom() && command.mentions(trace.key()))
        .<Ruling>map(
            command ->
                new Ruling.Violated(
                    command.sent(),
                    command.sent(),
                    List.of(command.client()),
                    "%s kept sending %s for a lock that it no longer used"
                        .formatted(command.client(), command.name())))
        .findFirst()
        // A lock that hashes its keys' names leaves nothing that could be told from another
        // trial's.
        .orElse(
            Ruling.heldIf(
                trace.traffic().stream().anyMatch(command -> command.mentions(trace.key()))));
  }
}
