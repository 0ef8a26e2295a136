package dev.lockbench.verify.property;

import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Limits;
import dev.lockbench.verify.record.Trace;
import java.util.List;

/** After the faults, each probing client can lock and release within two leases and a second. */
final class Recovery {
  private Recovery() {}

  static Ruling rule(Trace trace) {
    List<List<Call>> probes = trace.probes();
    if (probes.isEmpty()) {
      return Ruling.Plain.UNTESTED;
    }
    // The probes stop at the first that fails.
    List<Call> probe = probes.get(probes.size() - 1);
    Call last = probe.get(probe.size() - 1);
    if (last.isRelease() && last.succeeded()) {
      return Ruling.Plain.HELD;
    }
    if (last.end() == Trace.NEVER) {
      return Ruling.Plain.UNTESTED;
    }
    if (probe.stream().filter(Call::isRelease).count() >= Limits.PROBE_CYCLES) {
      return violation(
          probe.get(0),
          last,
          "%s could lock afterwards but never release: %s".formatted(last.actor(), last.error()));
    }
    int afterRelease =
        probe.stream().filter(Call::isRelease).mapToInt(probe::indexOf).max().orElse(-1) + 1;
    if (last.isRelease()
        || last.isGrant()
        || last.start() - probe.get(afterRelease).start() <= trace.limits().recovery().toNanos()) {
      return Ruling.Plain.UNTESTED;
    }
    Call first = probe.get(afterRelease);
    String outcome =
        last.isRefusal()
            ? "the lock was never freed: %s was still refused %s later"
                .formatted(last.actor(), Words.time(last.start() - first.start()))
            : "%s could not lock again: %s later it still threw %s"
                .formatted(last.actor(), Words.time(last.start() - first.start()), last.error());
    return violation(first, last, outcome + ", with a lease of " + Words.time(trace.lease()));
  }

  private static Ruling violation(Call first, Call last, String what) {
    return new Ruling.Violated(first.start(), last.end(), List.of(last.actor()), what);
  }
}
