package dev.lockbench.bench.plan;

import dev.lockbench.bench.stats.HoldTimes;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * A sweep of leases.
 *
 * @param overrunTarget the share of holds that may outlast the recommended lease
 * @param leases if empty, they are chosen from the hold times
 */
public record LeasePlan(HoldTimes holds, double overrunTarget, List<Duration> leases) {
  public LeasePlan {
    if (!(overrunTarget >= 1e-6 && overrunTarget < 0.5)) {
      throw new IllegalArgumentException(
          "the overrun target is a share from 0.000001 to below 0.5, such as 0.001");
    }
    if (leases.isEmpty()) {
      Duration safe = holds.exceededBy(overrunTarget / 2);
      leases =
          Stream.of(holds.exceededBy(0.1), holds.p99(), safe, safe.multipliedBy(2))
              .map(LeasePlan::roundedUp)
              .toList();
    }
    if (leases.stream().anyMatch(lease -> lease.toMillis() < 1)) {
      throw new IllegalArgumentException("a lease must be at least 1ms");
    }
  }

  public List<HoldTimes.Stratum> strata() {
    return holds.strata(overrunTarget / 5);
  }

  /** Each lease takes the longest hold, and then a wait for a crashed holder. */
  public Duration duration() {
    Duration longest = holds.exceededBy(overrunTarget / 5);
    return leases.stream().map(longest::plus).reduce(Duration.ofSeconds(2), Duration::plus);
  }

  private static Duration roundedUp(Duration time) {
    BigDecimal millis =
        BigDecimal.valueOf(time.toNanos(), 6).round(new MathContext(2, RoundingMode.UP));
    return Duration.ofMillis(millis.setScale(0, RoundingMode.UP).longValue());
  }
}
