package dev.lockbench.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.Verdict;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.verify.explore.Exploration;
import dev.lockbench.verify.explore.Observer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.RedisClient;

/**
 * The emulated jump moves expiries and not TIME, so it shows nothing about a lock that reads TIME.
 */
class EmulatedClockTest {
  @TempDir Path folder;

  /** Its key never expires: a real jump would break it, and the emulated one passes it by. */
  public static final class DeadlineInTheValue implements LockStrategy {
    private static final String TAKE =
        """
        local time = redis.call('TIME')
        local now = time[1] * 1000 + math.floor(time[2] / 1000)
        if tonumber(redis.call('HGET', KEYS[1], 'until') or 0) >= now then return 0 end
        redis.call('HSET', KEYS[1], 'owner', ARGV[1], 'until', now + ARGV[2])
        return 1
        """;
    private static final String FREE =
        "if redis.call('HGET', KEYS[1], 'owner') == ARGV[1] then redis.call('DEL', KEYS[1]) end";

    @Override
    public Traits traits() {
      return Traits.defaults().withoutWaiting();
    }

    @Override
    public LockClient connect(Endpoints endpoints) {
      RedisClient redis = RedisClient.create(endpoints.uri());
      return (key, lease, wait) -> {
        String owner = UUID.randomUUID().toString();
        return redis.eval(TAKE, 1, key, owner, Long.toString(lease.toMillis())).equals(1L)
            ? Optional.of(() -> redis.eval(FREE, 1, key, owner))
            : Optional.empty();
      };
    }
  }

  @Test
  void aLockThatReadsTimeIsNotCleared() throws Exception {
    try (Testbed testbed = Testbeds.local();
        LoadedStrategy strategy = Strategies.load(DeadlineInTheValue.class, Map.of())) {
      Exploration jump = Exploration.core().withFaults(Set.of(Fault.CLOCK_JUMP));

      StrategyVerdict verdict =
          new Verifier(testbed).verify(strategy, jump, RunFolder.create(folder), Observer.NONE);

      assertThat(verdict.cells())
          .filteredOn(
              cell -> cell.fault() == Fault.CLOCK_JUMP && cell.property() == Property.EXCLUSION)
          .extracting(Cell::verdict)
          .containsExactly(Verdict.INCONCLUSIVE);
    }
  }
}
