package dev.lockbench.bench.worker;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.api.LockClient;
import dev.lockbench.api.Topology;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriverTest {
  @TempDir Path folder;
  private final Worker worker = new Worker();

  @Test
  void aStallOfKnownLengthCountsAgainstEveryRequestThatItDelays() throws Exception {
    try (Testbed testbed = Testbeds.local();
        Deployment deployment = testbed.deploy(Layout.SINGLE, 1)) {
      Node server = deployment.masters().get(0);
      LockClient pings =
          worker.connect(
              new Address(Topology.SINGLE, List.of(server.uri()), null, null, null), ofMillis(1));
      AtomicInteger calls = new AtomicInteger();
      employ(
          (key, lease, wait) -> {
            if (calls.getAndIncrement() == 0) {
              server.run(redis -> redis.clientPause(400));
            }
            return pings.tryAcquire(key, lease, wait);
          });

      Histogram waits = new FixedRate(1000, Duration.ofSeconds(1)).execute(worker).tally().acquire;
      worker.disconnect();

      // A driver that timed each call from its real start would see one slow request, not these.
      assertThat(waits.getTotalCount()).isEqualTo(1000);
      assertThat(slowerThan(waits, 395)).isPositive();
      assertThat(slowerThan(waits, 300)).isGreaterThanOrEqualTo(95);
      assertThat(slowerThan(waits, 100)).isGreaterThanOrEqualTo(295);
    }
  }

  @Test
  void keepsUpTheLoadUntilAStarvingThreadIsServed() throws Exception {
    System.setProperty("jmh.ignoreLock", "true"); // As in a fork; another build may be running.
    CountDownLatch lateCalls = new CountDownLatch(100);
    long[] first = {0};
    employ(
        (key, lease, wait) -> {
          first[0] = first[0] == 0 ? System.nanoTime() : first[0];
          if (System.nanoTime() - first[0] > ofMillis(100).toNanos()) {
            lateCalls.countDown();
          }
          return Optional.of(() -> {});
        },
        (key, lease, wait) ->
            lateCalls.await(30, TimeUnit.SECONDS) ? Optional.of(() -> {}) : Optional.empty());

    Slice slice = new Iterate("unfair", ofMillis(20), Duration.ZERO, true).execute(worker);

    assertThat(slice.tally().calls().timeouts()).isZero();
    assertThat(slice.grantsByThread().get(1)).isPositive();
  }

  private void employ(LockClient... clients) throws IOException {
    Workload workload = Workload.of("test", clients.length, 1, Workload.KEY_PER_THREAD);
    Board board = new Board(Files.createFile(folder.resolve("board")), clients.length);
    String[] keys = {"a", "b"};
    worker.employ(
        new Crew(
            workload,
            board,
            IntStream.range(0, clients.length)
                .mapToObj(i -> new Contender(i, clients[i], workload, keys, board))
                .toList()));
  }

  private static long slowerThan(Histogram nanos, int millis) {
    return nanos.getCountBetweenValues(ofMillis(millis).toNanos(), nanos.getMaxValue());
  }
}
