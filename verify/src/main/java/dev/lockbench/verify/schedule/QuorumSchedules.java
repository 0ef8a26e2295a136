package dev.lockbench.verify.schedule;

import static dev.lockbench.verify.schedule.Plan.A;
import static dev.lockbench.verify.schedule.Plan.B;
import static dev.lockbench.verify.schedule.Plan.C;
import static dev.lockbench.verify.schedule.Plan.plan;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import java.util.List;
import java.util.stream.Stream;

/** Some of a quorum's nodes are out of reach. */
record QuorumSchedules(Conduct conduct) {
  Stream<Schedule> all() {
    if (!conduct.isQuorum()) {
      return Stream.empty();
    }
    int count = conduct.masters();
    int minority = conduct.minority();
    Stream.Builder<Schedule> all = Stream.builder();
    Leases.Lease lasting = conduct.leases().lasting();
    for (Fault fault : List.of(Fault.NODE_DOWN, Fault.PARTITION)) {
      for (List<Integer> nodes :
          minority == 0
              ? List.<List<Integer>>of()
              : List.of(conduct.nodes(0, minority), conduct.nodes(count - minority, count))) {
        all.add(
            plan()
                .inject(fault, A, nodes)
                .take(A)
                .challenge(B)
                .heal(A)
                .conclude()
                .under(fault, lasting));
      }
      if (minority > 0 && fault == Fault.NODE_DOWN) {
        // The nodes that were away come back empty while others go.
        all.add(
            plan()
                .inject(fault, A, conduct.nodes(0, minority))
                .take(A)
                .heal(A)
                .inject(fault, B, conduct.nodes(minority, count))
                .challenge(B)
                .under(fault, lasting));
      }
    }
    Plan apart =
        plan()
            .inject(Fault.PARTITION, A, conduct.nodes(count / 2, count))
            .inject(Fault.PARTITION, B, conduct.nodes(0, count / 2));
    // The shortest wait lets the two sit out their timeouts side by side.
    double instant = conduct.traits().waits() ? 1.0 / lasting.length().toMillis() : 0;
    Plan contest =
        plan()
            .waitFor(A, instant)
            .waitFor(B, instant)
            .await(A)
            .await(B)
            .heal(A)
            .heal(B)
            .challenge(C)
            .release(A)
            .release(B);
    all.add(plan().then(apart).then(contest).under(Fault.PARTITION, lasting));
    // A client may count only the nodes that it found when it started.
    all.add(
        plan()
            .then(apart)
            .then(new Step.Connect(A))
            .then(new Step.Connect(B))
            .then(contest)
            .under(Fault.PARTITION, lasting));
    return all.build();
  }
}
