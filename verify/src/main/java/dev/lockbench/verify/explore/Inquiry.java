package dev.lockbench.verify.explore;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.verify.property.Judge;
import dev.lockbench.verify.record.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Follows up the violations that trials turn up, once for each way that a cell is violated. */
final class Inquiry {
  private static final int CONFIRMATIONS_AT_ONCE = 4;

  private record Subject(Fault fault, Property property, String way) {}

  private static final class Case {
    final AtomicBoolean opened = new AtomicBoolean();
    final CountDownLatch firstLookOver = new CountDownLatch(1);
    final Queue<Finding> pending = new ConcurrentLinkedQueue<>();
    final Semaphore confirming = new Semaphore(CONFIRMATIONS_AT_ONCE);
    volatile boolean closed;

    /** The machine was too busy for one confirmation, so the rest wait until it is quiet. */
    volatile boolean postponed;
  }

  private final Runner runner;
  private final Scoreboard scoreboard;
  private final Consumer<Finding> onEstablished;
  private final Map<Subject, Case> cases = new ConcurrentHashMap<>();

  Inquiry(Runner runner, Scoreboard scoreboard, Consumer<Finding> onEstablished) {
    this.runner = runner;
    this.scoreboard = scoreboard;
    this.onEstablished = onEstablished;
  }

  /**
   * The first finding on a subject is shrunk at once; the rest matter only if it does not repeat.
   */
  void follow(Finding finding) throws InterruptedException {
    Case file =
        cases.computeIfAbsent(
            new Subject(finding.fault(), finding.property(), finding.way()), subject -> new Case());
    file.pending.add(finding);
    lookInto(finding, file);
  }

  /**
   * What was postponed, to be run when the other trials are over. A fault's cases take turns,
   * gravest first, since the load may be what that fault makes the lock do.
   */
  List<Crew.Task> secondLooks() {
    return cases.entrySet().stream()
        .filter(entry -> entry.getValue().postponed)
        .sorted(Comparator.comparing(entry -> entry.getKey().property()))
        .collect(
            groupingBy(entry -> entry.getKey().fault(), mapping(Map.Entry::getValue, toList())))
        .values()
        .stream()
        .<Crew.Task>map(files -> () -> lookAgain(files))
        .toList();
  }

  /** Ends the open cases. What rests on order is proven by its history; the rest stays in doubt. */
  void abandon() {
    for (Case file : cases.values()) {
      Finding finding = file.pending.peek();
      if (finding != null && !Judge.restsOnTime(finding.property())) {
        close(file, finding);
      } else if (finding != null && claim(file)) {
        scoreboard.doubt(
            finding.fault(),
            finding.property(),
            "a violation was seen, but the budget ended before it was confirmed");
      }
    }
  }

  private void lookInto(Finding finding, Case file) throws InterruptedException {
    if (file.opened.compareAndSet(false, true)) {
      try {
        examine(finding, file);
      } finally {
        file.firstLookOver.countDown();
      }
      if (file.closed) {
        return;
      }
    }
    file.firstLookOver.await();
    file.confirming.acquire();
    try {
      if (!file.closed && !file.postponed && !confirm(finding, file)) {
        file.postponed = true;
      }
    } finally {
      file.confirming.release();
    }
  }

  private void lookAgain(List<Case> files) throws InterruptedException {
    for (Case file : files) {
      lookAgain(file);
    }
  }

  private void lookAgain(Case file) throws InterruptedException {
    for (Finding finding : file.pending) {
      if (!file.closed && !confirm(finding, file)) {
        scoreboard.doubt(
            finding.fault(),
            finding.property(),
            "a violation was seen, but the machine was too busy to confirm it");
        return;
      }
    }
  }

  private void examine(Finding finding, Case file) throws InterruptedException {
    if (!isByChance(finding) && isWorthShrinking(finding)) {
      new Shrinker(runner, finding).shrink().ifPresent(small -> close(file, small));
    }
  }

  /**
   * Shrinking takes dozens of trials, so what was seen in a long stall must first repeat in one.
   */
  private boolean isWorthShrinking(Finding finding) throws InterruptedException {
    Property property = finding.property();
    Trace seen = finding.trace();
    if (!Judge.restsOnTime(property)
        || seen.longestStall().compareTo(seen.limits().promptness()) < 0) {
      return true;
    }
    Trace again = runner.run(runner.forConfirming(finding), true);
    return Finding.confirmedIn(again, property).isPresent()
        && Runner.isTrustworthy(again, property);
  }

  /** False if the machine was too busy to tell. */
  private boolean confirm(Finding finding, Case file) throws InterruptedException {
    Property property = finding.property();
    if (!Judge.restsOnTime(property) && isByChance(finding)) {
      close(file, finding);
      return true;
    }
    Schedule schedule = runner.forConfirming(finding);
    Trace again =
        file.postponed
            ? runner.test(schedule, property)
            : runner.testUnlessBusy(schedule, property);
    Optional<Finding> repeated =
        Finding.confirmedIn(again, property).filter(other -> other.fault() == finding.fault());
    if (repeated.isPresent() && Runner.isTrustworthy(again, property)) {
      close(file, repeated.get());
    } else if (!Judge.restsOnTime(property)) {
      // The history proves it, even if the schedule does not bring it about every time.
      scoreboard.noteUnrepeated(finding);
    } else if (repeated.isPresent() || again.trouble().isPresent()) {
      return false;
    } else if (needsLongerLease(finding)) {
      scoreboard.doubt(
          finding.fault(),
          property,
          "the lock is not renewed in time with a lease of %d ms, but is with a longer one; declare the shortest that it takes with withMinLease or minLeaseMs"
              .formatted(finding.trace().schedule().leaseMs()));
    } else {
      scoreboard.addEvidence(again, Judge.ruleOnAll(again));
    }
    file.pending.remove(finding);
    return true;
  }

  /** With no fault to blame, a hold that is lost again and again was not lost to the machine. */
  private boolean needsLongerLease(Finding finding) throws InterruptedException {
    if (finding.property() != Property.RENEWAL || finding.fault() != Fault.NONE) {
      return false;
    }
    Trace same = runner.test(finding.trace().schedule(), Property.RENEWAL);
    return Finding.in(same, Property.RENEWAL).isPresent()
        && Runner.isTrustworthy(same, Property.RENEWAL);
  }

  /** Free-running clients do not do the same twice, so their schedules cannot be shrunk. */
  private static boolean isByChance(Finding finding) {
    return finding.trace().schedule().steps().stream().anyMatch(Step.Churn.class::isInstance);
  }

  private void close(Case file, Finding finding) {
    // Under the lock, so that abandoning waits for a counterexample that is being saved.
    synchronized (file) {
      if (claim(file)) {
        onEstablished.accept(finding);
      }
    }
  }

  private static boolean claim(Case file) {
    synchronized (file) {
      boolean wasOpen = !file.closed;
      file.closed = true;
      return wasOpen;
    }
  }
}
