package dev.lockbench.verify.explore;

import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.verify.property.Judge;
import dev.lockbench.verify.property.Ruling;
import dev.lockbench.verify.record.Trace;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Runs schedules, enters what they show on the scoreboard, and has each finding followed up. */
final class Examiner {
  private static final Duration TICK = Duration.ofMillis(200);

  private final Runner runner;
  private final Supplier<Scope> scope;
  private final Scoreboard scoreboard;
  private final Archive archive;
  private final Observer observer;
  private final Budget budget;
  private final Inquiry inquiry;
  private final Crew followUps;

  Examiner(
      Runner runner,
      Supplier<Scope> scope,
      Scoreboard scoreboard,
      Archive archive,
      Observer observer,
      Budget budget) {
    this.runner = runner;
    this.scope = scope;
    this.scoreboard = scoreboard;
    this.archive = archive;
    this.observer = observer;
    this.budget = budget;
    this.inquiry = new Inquiry(runner, scoreboard, this::establish);
    this.followUps = crew(0);
  }

  Crew crew(int size) {
    return new Crew(runner.stage().threads(), size);
  }

  /** Returns the attempt that counts. */
  Trace examine(Schedule schedule) throws InterruptedException {
    List<Trace> attempts = runner.attempts(schedule, false);
    for (Trace trace : attempts) {
      archive.record(trace);
      Map<Property, Ruling> rulings = Judge.ruleOnAll(trace);
      scoreboard.addEvidence(trace, rulings);
      rulings.forEach(
          (property, ruling) ->
              Finding.of(property, trace, ruling)
                  .filter(this::isWorthFollowing)
                  .ifPresent(finding -> followUps.startAtOnce(() -> inquiry.follow(finding))));
    }
    return attempts.get(attempts.size() - 1);
  }

  /** Whether it got done. A broken lock's last trials are not waited for beyond the budget. */
  boolean finish(Crew crew, Runnable meanwhile) throws InterruptedException {
    while (!crew.awaitAll(TICK)) {
      if (scoreboard.isBroken() && budget.isSpent()) {
        crew.cancel();
        return false;
      }
      meanwhile.run();
    }
    return true;
  }

  /** Sees every finding to its end. */
  void conclude(Runnable meanwhile) throws InterruptedException {
    boolean done = finish(followUps, meanwhile);
    if (done) {
      inquiry.secondLooks().forEach(followUps::startAtOnce);
      done = finish(followUps, meanwhile);
    }
    if (!done) {
      inquiry.abandon();
    }
    scoreboard.unrepeated().forEach(this::establish);
  }

  private boolean isWorthFollowing(Finding finding) {
    Property property = finding.property();
    boolean applies =
        property.weight() != Property.Weight.ADVISORY
            || scope.get().whyNot(finding.fault(), property).isEmpty();
    // After a pause that was lived as a partition, the partition schedules show the same sooner.
    return applies
        && (!Judge.restsOnTime(property)
            || finding.trace().faults().stream()
                .allMatch(fault -> fault.asLived() == fault.fault()));
  }

  private void establish(Finding finding) {
    Archive.Saved saved = archive.save(finding);
    scoreboard.noteViolation(finding, saved.counterexample().sentence(), saved.path());
    observer.found(saved.counterexample(), finding.breaksLock(), saved.file());
  }
}
