package dev.lockbench.verify.explore;

import dev.lockbench.api.Traits;
import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.verify.schedule.Catalogue;
import dev.lockbench.verify.schedule.Conduct;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which faults and properties apply to a lock here, and if not, why. */
record Scope(
    Conduct conduct, boolean rehearsed, boolean isProcess, boolean ownsServers, Set<Fault> chosen) {
  private static final Set<Fault> OUTAGES = EnumSet.of(Fault.PARTITION, Fault.NODE_DOWN);

  Catalogue catalogue() {
    return new Catalogue(conduct, !isProcess);
  }

  /** The faults that trials will run under. */
  boolean includes(Fault fault) {
    return chosen.contains(fault) && whyNot(fault).isEmpty();
  }

  Optional<String> whyNot(Fault fault) {
    return Optional.ofNullable(
        switch (fault) {
          case INTERRUPT -> isProcess ? "a program has no thread that could be interrupted" : null;
          case CLOCK_SKEW -> isProcess ? "the clock of a program cannot be changed" : null;
          case LOST_MESSAGE ->
              mayUse(aim -> aim.command().equals(Aim.MESSAGE) || aim.name().endsWith("SUBSCRIBE"))
                  ? null
                  : "the lock uses no pub/sub";
          case SCRIPT_FLUSH ->
              mayUse(aim -> aim.name().startsWith("EVAL"))
                  ? needsOwnServers()
                  : "the lock runs no script";
          case FAILOVER ->
              conduct.isQuorum() ? "independent masters have no replicas" : needsOwnServers();
          case RESTART -> needsOwnServers();
          default -> null;
        });
  }

  Optional<String> whyNot(Fault fault, Property property) {
    Traits traits = conduct.traits();
    String unrelated = "this fault does not bear on it";
    return whyNot(fault)
        .or(
            () ->
                Optional.ofNullable(
                    switch (property) {
                      case FENCING -> traits.tokens() ? null : "the lock has no tokens";
                      case RENEWAL ->
                          !traits.renews()
                              ? "the lock does not renew"
                              : mustRenewThrough(fault) ? null : unrelated;
                      case WAKE_UP ->
                          !traits.waits()
                              ? "the lock does not wait"
                              : isOneOf(
                                      fault,
                                      Fault.NONE,
                                      Fault.PAUSE,
                                      Fault.CRASH,
                                      Fault.LOST_MESSAGE)
                                  ? null
                                  : unrelated;
                      case BOUNDED_WAIT ->
                          fault == Fault.NONE || OUTAGES.contains(fault) ? null : unrelated;
                      case AVAILABILITY ->
                          conduct.masters() < 3
                              ? "the lock needs no quorum"
                              : OUTAGES.contains(fault) ? null : unrelated;
                      case ORPHANED_LOCK ->
                          fault.losesData() || isOneOf(fault, Fault.PAUSE, Fault.CRASH)
                              ? unrelated
                              : null;
                      case LEFTOVERS -> isOneOf(fault, Fault.NONE, Fault.CRASH) ? null : unrelated;
                      default -> null;
                    }));
  }

  /** A lock that never got through a rehearsal has not shown what it does without. */
  private boolean mayUse(Predicate<Aim> kind) {
    return !rehearsed || conduct.sends(kind);
  }

  private @Nullable String needsOwnServers() {
    return ownsServers ? null : "this needs control of the server";
  }

  private static boolean mustRenewThrough(Fault fault) {
    return !fault.losesData()
        && !isOneOf(fault, Fault.CRASH, Fault.INTERRUPT, Fault.CLOCK_SKEW, Fault.LOST_MESSAGE);
  }

  private static boolean isOneOf(Fault fault, Fault... faults) {
    return List.of(faults).contains(fault);
  }
}
