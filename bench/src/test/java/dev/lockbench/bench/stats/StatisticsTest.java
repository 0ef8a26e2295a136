package dev.lockbench.bench.stats;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lockbench.bench.stats.Steadiness.Sample;
import dev.lockbench.runformat.bench.Latency;
import dev.lockbench.runformat.bench.Throughput;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  @Test
  void theIntervalIsStudents() {
    Throughput throughput = Intervals.of(List.of(List.of(98.0, 99.0, 100.0, 101.0, 102.0)), 0);

    // The tables give t = 4.604 for 99% and four degrees of freedom.
    assertThat(throughput.high() - 100).isCloseTo(4.604 * Math.sqrt(2.5 / 5), within(0.001));
    assertThat(100 - throughput.low()).isCloseTo(throughput.high() - 100, within(1e-9));
  }

  @Test
  void theIntervalReachesEveryForksMeanAndIsNoFinerThanTheCounting() {
    List<Double> slow = DoubleStream.generate(() -> 90).limit(50).boxed().toList();
    List<Double> fast = DoubleStream.generate(() -> 110).limit(50).boxed().toList();

    assertThat(Intervals.of(List.of(slow, fast), 0).low()).isCloseTo(90, within(1e-9));
    assertThat(Intervals.of(List.of(slow), 4).low()).isEqualTo(86);
  }

  @Test
  void fairnessRunsFromOneWinnerToEqualShares() {
    assertThat(Shares.of(List.of(8L, 0L, 0L, 0L)).index()).isEqualTo(0.25);
    assertThat(Shares.of(List.of(5L, 5L)).index()).isEqualTo(1);
    assertThat(Shares.of(List.of(1L, 3L)).leastShare()).isEqualTo(0.5);
  }

  @Test
  void latenciesAreInMicrosecondsAndTheCurveEndsAtTheMaximum() {
    Histogram nanos = new Histogram(3);
    LongStream.rangeClosed(1, 10_000).forEach(micros -> nanos.recordValue(micros * 1000));
    Latency latency = Latencies.of(nanos);

    assertThat(latency.p99Micros()).isCloseTo(9900, within(10.0));
    assertThat(latency.curve())
        .extracting(Latency.Point::percentile)
        .isSorted()
        .startsWith(0.0)
        .endsWith(100.0);
    assertThat(latency.curve().get(latency.curve().size() - 1).micros())
        .isEqualTo(latency.maxMicros());
    assertThat(Latencies.of(new Histogram(3)))
        .isEqualTo(new Latency(0, 0, 0, 0, 0, 0, 0, 0, List.of()));
  }

  @Test
  void noiseIsSteadyButAClimbOrABusyCompilerIsNot() {
    assertThat(Steadiness.held(samples(0, 100, 120, 90, 115, 95, 105))).isTrue();
    assertThat(Steadiness.held(samples(0, 100, 110, 119, 131, 140, 152))).isFalse();
    assertThat(Steadiness.held(samples(0.5, 100, 100, 100, 100, 100, 100))).isFalse();
    assertThat(Steadiness.isReached(samples(0, 100, 100))).isFalse();
    assertThat(Steadiness.isReached(samples(0, 10, 50, 100, 101, 99))).isTrue();
  }

  @Test
  void strataCoverEveryHoldAndKeepTheGivenPercentiles() {
    HoldTimes holds = new HoldTimes(ofMillis(20), ofMillis(200));
    List<HoldTimes.Stratum> strata = holds.strata(1e-4);

    assertThat(holds.exceededBy(0.5)).isEqualTo(ofMillis(20));
    assertThat(strata.stream().mapToDouble(HoldTimes.Stratum::share).sum())
        .isCloseTo(1, within(1e-9));
    assertThat(
            strata.stream()
                .filter(stratum -> stratum.hold().toMillis() > 200)
                .mapToDouble(HoldTimes.Stratum::share)
                .sum())
        .isBetween(0.01, 0.012);
  }

  private static List<Sample> samples(double compiling, double... rates) {
    return DoubleStream.of(rates).mapToObj(rate -> new Sample(rate, compiling)).toList();
  }
}
