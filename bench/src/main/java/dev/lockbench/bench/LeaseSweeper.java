package dev.lockbench.bench;

import dev.lockbench.bench.plan.LeasePlan;
import dev.lockbench.bench.stats.HoldTimes.Stratum;
import dev.lockbench.bench.worker.Disconnect;
import dev.lockbench.bench.worker.Overstay;
import dev.lockbench.bench.worker.Reclaim;
import dev.lockbench.runformat.bench.LeaseSweep;
import dev.lockbench.runformat.bench.LeaseSweep.Step;
import dev.lockbench.testbed.proxy.Link;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries one lease after another: with holders that take their time, and holders that crash. */
final class LeaseSweeper {
  private static final int THREADS = 12;
  private static final int PROGRAMS = 6;

  private final Subject subject;
  private final LeasePlan plan;
  private final Sites sites;
  private final Duration patience;

  LeaseSweeper(Subject subject, LeasePlan plan, Sites sites, Duration patience) {
    this.subject = subject;
    this.plan = plan;
    this.sites = sites;
    this.patience = patience;
  }

  LeaseSweep sweep() throws InterruptedException {
    List<Step> steps = new ArrayList<>();
    if (subject.traits().fixedLease().isPresent()) {
      return result(steps, null, "Its lease is fixed, so there is none to choose.");
    }
    for (Duration lease :
        plan.leases().stream().map(subject.traits()::leaseFor).distinct().sorted().toList()) {
      try {
        steps.add(step(lease));
      } catch (ForkException e) {
        subject.stop();
        return result(
            steps,
            null,
            "It failed with a lease of %d ms: %s"
                .formatted(
                    lease.toMillis(),
                    subject.site().withoutPassword(String.valueOf(e.getMessage()))));
      }
    }
    return recommend(steps);
  }

  /** The holders go through the proxy, which crashes them by cutting them off. */
  private Step step(Duration lease) throws ForkException, InterruptedException {
    Fork fork = subject.forks(1).get(0);
    Site site = subject.site();
    List<Stratum> strata = plan.strata();
    List<Duration> holds = strata.stream().map(Stratum::hold).toList();
    boolean programs = subject.runsAsProcess();
    try (Link link = site.link(Duration.ZERO)) {
      fork.send(
          new Overstay(
              site.address(Optional.of(link)),
              site.address(Optional.empty()),
              programs ? PROGRAMS : 1,
              programs ? 1 : THREADS,
              lease,
              holds,
              sites.newKeyPrefix()));
      List<Boolean> lost =
          fork.answer(
                  Overstay.Answer.class, holds.stream().reduce(Subject.START_LIMIT, Duration::plus))
              .lost();
      link.takeDown(link.allNodes());
      Duration wait = lease.multipliedBy(2).plusSeconds(1);
      fork.send(new Reclaim(lease, wait));
      long[] blocked = fork.answer(long[].class, wait.plus(patience));
      link.heal();
      fork.send(new Disconnect());
      fork.answer(Boolean.class, patience);
      double overrun =
          IntStream.range(0, strata.size())
              .filter(lost::get)
              .mapToDouble(i -> strata.get(i).share())
              .sum();
      long median = blocked[blocked.length / 2];
      return new Step(
          millis(lease),
          holds.size(),
          Math.min(1, overrun),
          median == Reclaim.NEVER ? null : median / 1e6);
    }
  }

  /** The shortest lease that meets the target, as do all longer ones. */
  private LeaseSweep recommend(List<Step> steps) {
    Step chosen = null;
    for (int i = steps.size() - 1;
        i >= 0 && steps.get(i).overrunShare() <= plan.overrunTarget();
        i--) {
      chosen = steps.get(i);
    }
    if (chosen == null) {
      return result(
          steps, null, "Every lease was overrun too often; try longer ones with --leases.");
    }
    Double blocked = chosen.crashBlockMillis();
    if (blocked == null) {
      return result(
          steps,
          null,
          "No lease helps: two leases and a second after a crash, the lock was still taken.");
    }
    return result(
        steps,
        chosen.leaseMillis(),
        String.format(
            Locale.ROOT,
            "Use a lease of %.0f ms plus the longest pause you expect: at most 1 hold in %,.0f outlasts it, and a crash blocks the others for %.0f ms.",
            chosen.leaseMillis(),
            1 / plan.overrunTarget(),
            blocked));
  }

  private LeaseSweep result(List<Step> steps, @Nullable Double lease, String advice) {
    return new LeaseSweep(
        subject.name(),
        subject.site().topology().label(),
        millis(plan.holds().median()),
        millis(plan.holds().p99()),
        plan.overrunTarget(),
        lease,
        advice,
        steps);
  }

  private static double millis(Duration time) {
    return time.toNanos() / 1e6;
  }
}
