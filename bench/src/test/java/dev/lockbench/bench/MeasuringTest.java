package dev.lockbench.bench;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.lockbench.bench.locks.FarAway;
import dev.lockbench.bench.locks.Impatient;
import dev.lockbench.bench.locks.Littering;
import dev.lockbench.bench.locks.Sound;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.Costs;
import dev.lockbench.runformat.bench.Measurement;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MeasuringTest {
  private ShortRun run;

  @BeforeAll
  void runEveryWorkload(@TempDir Path folder) throws InterruptedException {
    List<Workload> workloads = new ArrayList<>(Workload.builtIn());
    workloads.add(
        Workload.of("distant", 1, 1, 1)
            .withTimes(Duration.ZERO, ofSeconds(30), ofSeconds(5), ofMillis(3)));
    run =
        ShortRun.of(
            folder,
            ShortRun.plan(1, workloads),
            List.of(Sound.class, Impatient.class, Littering.class));
  }

  @Test
  void measuresEveryLockAndTheCeilingUnderEveryWorkload() {
    assertThat(run.file().results())
        .hasSize(4 * 6)
        .allSatisfy(
            cell -> {
              assertThat(cell.outcome()).as(cell.reason()).isEqualTo(BenchResult.Outcome.MEASURED);
              Measurement figures = cell.measurement();
              assertThat(cell.opsPerSecond())
                  .isBetween(figures.throughput().low(), figures.throughput().high());
              assertThat(figures.fairness().grantsByThread())
                  .hasSize(cell.settings().clients() * cell.settings().threads());
              assertThat(figures.release().count())
                  .isPositive()
                  .isEqualTo(figures.calls().granted());
            });
  }

  @Test
  void givesTheCeilingAThreadForEachHoldThereCanBeAtOnce() {
    assertThat(ceiling("many-keys").settings().clients()).isEqualTo(16);
    assertThat(ceiling("hot-mixed").settings().clients()).isEqualTo(1);
  }

  @Test
  void countsTheLocksCommandsAndNotItsOwn() {
    Costs pings = ceiling("solo").measurement().costs();
    assertThat(pings.commandsPerOp()).isCloseTo(2, within(1e-9));
    assertThat(pings.bytesPerOp())
        .isCloseTo(2 * (14 + 7), within(10.0)); // PING and PONG on the wire.
    assertThat(figures(Sound.class, "solo").costs().commandsPerOp()).isCloseTo(4, within(0.2));
    assertThat(figures(Littering.class, "solo").costs().commandsPerOp()).isCloseTo(5, within(0.2));
  }

  @Test
  void countsEachLocksOwnConnectionsAndLeftovers() {
    assertThat(figures(Sound.class, "hot-clients").costs().connections()).isEqualTo(8);
    assertThat(figures(Sound.class, "many-keys").costs().keysLeft()).isZero();
    assertThat(figures(Littering.class, "many-keys").costs().keysLeftForever()).isEqualTo(16);
  }

  @Test
  void seesHandOffsOnlyWhereSomeoneWaits() {
    assertThat(figures(Sound.class, "many-keys").handOff().count()).isZero();
    assertThat(figures(Sound.class, "hot-mixed").handOff().count()).isPositive();
  }

  @Test
  void waitsOnBehalfOfALockThatCannotAndSaysSo() {
    assertThat(figures(Impatient.class, "hot-clients").calls().timeouts()).isZero();
    assertThat(run.cell(Impatient.class, "hot-clients").notes())
        .anyMatch(note -> note.contains("cannot wait"));
  }

  @Test
  void addsTheRoundTripToTheLockAndTheCeilingAlike() {
    for (Measurement figures :
        List.of(figures(Sound.class, "distant"), ceiling("distant").measurement())) {
      assertThat(figures.acquire().curve().get(0).micros()).isGreaterThan(2950);
      assertThat(figures.throughput().mean()).isLessThanOrEqualTo(1000 / 6.0);
    }
  }

  @Test
  void lengthensTheIterationsOfALockThatIsSlowToAnswer(@TempDir Path folder)
      throws InterruptedException {
    ShortRun slow =
        ShortRun.of(
            folder,
            ShortRun.plan(1, List.of(Workload.of("solo", 1, 1, 1))),
            List.of(FarAway.class));

    assertThat(slow.cell(FarAway.class, "solo").measurement().measuredSeconds())
        .isGreaterThanOrEqualTo(2 * 20 * 0.019);
  }

  @Test
  void keepsFilesThatJmhAndHdrHistogramToolsRead() throws IOException {
    Measurement figures = figures(Sound.class, "hot-mixed");
    JsonNode jmh =
        new ObjectMapper().readTree(run.folder().resolve(figures.files().get(0)).toFile()).get(0);
    assertThat(jmh.get("threads").asInt()).isEqualTo(16);
    assertThat(jmh.at("/params/workload").asText()).isEqualTo("hot-mixed");
    assertThat(jmh.at("/primaryMetric/rawData")).hasSize(2);

    long acquires = 0;
    try (HistogramLogReader log =
        new HistogramLogReader(run.folder().resolve(figures.files().get(1)).toFile())) {
      for (var interval = log.nextIntervalHistogram();
          interval != null;
          interval = log.nextIntervalHistogram()) {
        acquires +=
            interval.getTag().equals("acquire") ? ((Histogram) interval).getTotalCount() : 0;
      }
    }
    assertThat(acquires).isEqualTo(figures.acquire().count());
  }

  private Measurement figures(Class<?> lock, String workload) {
    return run.cell(lock, workload).measurement();
  }

  private BenchResult ceiling(String workload) {
    return run.file().ceilingOf(run.cell(Sound.class, workload)).orElseThrow();
  }
}
