package dev.lockbench.verify.schedule;

import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Step;
import java.util.List;

/** A command of A's in a situation, on any node or on these of a quorum. */
public record Boundary(Situation situation, Aim aim, List<Integer> nodes) {
  boolean isMessage() {
    return aim.command().equals(Aim.MESSAGE);
  }

  /** The situation, with the fault just before Redis gets the command. */
  Plan before(Fault fault) {
    return situation.struckBy(new Step.Inject(fault, Plan.A, nodes, aim, null));
  }

  /** The situation, with the fault just after Redis has run the command. */
  Plan after(Fault fault) {
    return situation.struckBy(new Step.Inject(fault, Plan.A, nodes, aim.afterwards(), null));
  }

  Plan refused(String error, int occurrence) {
    return situation.struckBy(
        new Step.Inject(
            Fault.ERROR_REPLY, Plan.A, nodes, new Aim(aim.command(), occurrence, false), error));
  }

  boolean isIn(Situation... situations) {
    return List.of(situations).contains(situation);
  }
}
