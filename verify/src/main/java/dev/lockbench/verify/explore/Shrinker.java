package dev.lockbench.verify.explore;

import dev.lockbench.api.Topology;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.verify.property.Judge;
import dev.lockbench.verify.record.Trace;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Repeats a finding and shrinks its schedule. A trial takes a lease but little work, so each round
 * tries the removal of every step at once.
 */
record Shrinker(Runner runner, Finding original) {
  /** The smallest schedule that failed in the same way again; empty if none did. */
  Optional<Finding> shrink() throws InterruptedException {
    Schedule whole = runner.forConfirming(original);
    Schedule guess = Trimmer.guess(original).withLease(whole.lease());
    Optional<Finding> small = shrink(guess);
    return small.isPresent() || guess.equals(whole) ? small : shrink(whole);
  }

  private Optional<Finding> shrink(Schedule schedule) throws InterruptedException {
    List<Integer> positions = isWorthATrialPerStep() ? Trimmer.removable(schedule) : List.of();
    List<Schedule> candidates =
        Stream.concat(
                positions.stream().map(position -> Trimmer.without(schedule, List.of(position))),
                Stream.of(schedule))
            .toList();
    List<Optional<Finding>> results = tryAll(candidates);
    List<Integer> needless =
        IntStream.range(0, positions.size())
            .filter(index -> results.get(index).isPresent())
            .mapToObj(positions::get)
            .toList();
    Optional<Finding> asItIs = results.get(positions.size());
    if (needless.isEmpty() || asItIs.isEmpty()) {
      return asItIs;
    }
    if (Judge.restsOnTime(original.property()) && needless.size() == 1) {
      return results.get(positions.indexOf(needless.get(0)));
    }
    // A step may be all that kept two others in order, so the smaller schedule must fail reliably.
    for (List<Integer> removal : Stream.of(needless, needless.subList(0, 1)).distinct().toList()) {
      List<Optional<Finding>> repeats =
          tryAll(Collections.nCopies(2, Trimmer.without(schedule, removal)));
      if (repeats.stream().allMatch(Optional::isPresent)) {
        return repeats.get(0);
      }
    }
    return asItIs;
  }

  /** Not for an advisory finding, nor for a loss of data where each trial starts many processes. */
  private boolean isWorthATrialPerStep() {
    Topology topology = runner.stage().topology();
    boolean slowToStart =
        topology == Topology.SENTINEL
            || topology == Topology.CLUSTER
            || runner.stage().strategy().runsAsProcess();
    return original.property().weight() != Property.Weight.ADVISORY
        && !(slowToStart && original.fault().losesData());
  }

  private List<Optional<Finding>> tryAll(List<Schedule> schedules) throws InterruptedException {
    return runner.together(
        schedules.stream()
            .<Callable<Optional<Finding>>>map(schedule -> () -> repeat(schedule))
            .toList());
  }

  private Optional<Finding> repeat(Schedule schedule) throws InterruptedException {
    Trace trace = runner.testUnlessBusy(schedule, original.property());
    return Finding.confirmedIn(trace, original.property())
        .filter(
            again ->
                Runner.isTrustworthy(trace, again.property())
                    && again.fault() == original.fault()
                    && again.way().equals(original.way()));
  }
}
