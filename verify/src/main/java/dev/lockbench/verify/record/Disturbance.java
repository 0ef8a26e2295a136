package dev.lockbench.verify.record;

import dev.lockbench.runformat.verify.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fault that took effect.
 *
 * @param actor whom it struck; empty for a fault of servers, which every client meets
 * @param nodes the nodes involved; empty for all
 * @param at the command it was aimed at, if any
 * @param atReply whether Redis had run that command
 * @param detail the error, the skew or the like; may be empty
 */
public record Disturbance(
    Fault fault,
    String actor,
    List<Integer> nodes,
    long start,
    long end,
    @Nullable Traffic at,
    boolean atReply,
    String detail) {
  /**
   * The fault as the client lived it. A pause in this JVM holds traffic but stops no timer, so one
   * during which the client timed out was a partition.
   */
  public Fault asLived() {
    return fault == Fault.PAUSE && at != null && at.answered() == Trace.NEVER && end != Trace.NEVER
        ? Fault.PARTITION
        : fault;
  }

  public boolean reaches(String client) {
    return actor.isEmpty() || actor.startsWith(client);
  }

  public boolean covers(int node) {
    return nodes.isEmpty() || nodes.contains(node);
  }

  public boolean overlaps(long from, long to) {
    return start <= to && from <= end;
  }
}
