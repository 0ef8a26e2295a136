package dev.lockbench.api;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a lock needs and offers. Start from {@link #defaults()}.
 *
 * @param topologies where it runs
 * @param nodes how many independent masters it wants on {@link Topology#QUORUM}
 * @param leaseGranularity its leases are multiples of this
 * @param minLease the shortest lease it takes
 * @param fixedLease the one lease it uses, whatever is asked for
 * @param waits whether it can wait for a held lock
 * @param renews whether it extends the lease while the holder lives
 * @param tokens whether every hold has a fencing token
 * @param minHold how long after the grant it keeps the key on purpose, even if released
 * @param notes what the report should say, such as a library's version or a changed default
 */
public record Traits(
    Set<Topology> topologies,
    int nodes,
    Duration leaseGranularity,
    Duration minLease,
    Optional<Duration> fixedLease,
    boolean waits,
    boolean renews,
    boolean tokens,
    Duration minHold,
    List<String> notes) {

  public Traits {
    topologies = Set.copyOf(topologies);
    notes = List.copyOf(notes);
    if (topologies.isEmpty() || nodes < 1) {
      throw new IllegalArgumentException("a lock needs at least one topology and one node");
    }
    if (leaseGranularity.toMillis() < 1 || fixedLease.filter(l -> l.toMillis() < 1).isPresent()) {
      throw new IllegalArgumentException("a lease and its granularity must be at least 1 ms");
    }
  }

  /** One server, leases to the millisecond, able to wait; no renewal and no tokens. */
  public static Traits defaults() {
    Duration millisecond = Duration.ofMillis(1);
    return new Traits(
        Set.of(Topology.SINGLE),
        1,
        millisecond,
        millisecond,
        Optional.empty(),
        true,
        false,
        false,
        Duration.ZERO,
        List.of());
  }

  public Traits withTopologies(Topology first, Topology... more) {
    return new Traits(
        EnumSet.of(first, more),
        nodes,
        leaseGranularity,
        minLease,
        fixedLease,
        waits,
        renews,
        tokens,
        minHold,
        notes);
  }

  /** Runs on this many independent masters. */
  public Traits withQuorum(int masters) {
    return new Traits(
        Set.of(Topology.QUORUM),
        masters,
        leaseGranularity,
        minLease,
        fixedLease,
        waits,
        renews,
        tokens,
        minHold,
        notes);
  }

  public Traits withLeaseGranularity(Duration step) {
    return new Traits(
        topologies, nodes, step, minLease, fixedLease, waits, renews, tokens, minHold, notes);
  }

  public Traits withMinLease(Duration lease) {
    return new Traits(
        topologies,
        nodes,
        leaseGranularity,
        lease,
        fixedLease,
        waits,
        renews,
        tokens,
        minHold,
        notes);
  }

  public Traits withFixedLease(Duration lease) {
    return new Traits(
        topologies,
        nodes,
        leaseGranularity,
        minLease,
        Optional.of(lease),
        waits,
        renews,
        tokens,
        minHold,
        notes);
  }

  public Traits withoutWaiting() {
    return new Traits(
        topologies,
        nodes,
        leaseGranularity,
        minLease,
        fixedLease,
        false,
        renews,
        tokens,
        minHold,
        notes);
  }

  public Traits withRenewal() {
    return new Traits(
        topologies,
        nodes,
        leaseGranularity,
        minLease,
        fixedLease,
        waits,
        true,
        tokens,
        minHold,
        notes);
  }

  public Traits withTokens() {
    return new Traits(
        topologies,
        nodes,
        leaseGranularity,
        minLease,
        fixedLease,
        waits,
        renews,
        true,
        minHold,
        notes);
  }

  public Traits withMinHold(Duration hold) {
    return new Traits(
        topologies,
        nodes,
        leaseGranularity,
        minLease,
        fixedLease,
        waits,
        renews,
        tokens,
        hold,
        notes);
  }

  public Traits withNote(String note) {
    List<String> more = Stream.concat(notes.stream(), Stream.of(note)).toList();
    return new Traits(
        topologies,
        nodes,
        leaseGranularity,
        minLease,
        fixedLease,
        waits,
        renews,
        tokens,
        minHold,
        more);
  }

  /** The topology used when none is asked for. */
  public Topology simplestTopology() {
    return EnumSet.copyOf(topologies).iterator().next();
  }

  /**
   * The shortest lease this lock takes that is no shorter than {@code wanted}, or its fixed one.
   */
  public Duration leaseFor(Duration wanted) {
    long step = leaseGranularity.toMillis();
    long atLeast = Math.max(wanted.toMillis(), minLease.toMillis());
    return fixedLease.orElse(Duration.ofMillis((atLeast + step - 1) / step * step));
  }
}
