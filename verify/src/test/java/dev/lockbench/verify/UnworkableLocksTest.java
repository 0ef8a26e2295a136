package dev.lockbench.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.loader.StrategyException;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.Verdict;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.verify.explore.Exploration;
import dev.lockbench.verify.explore.Observer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.SetParams;

/** A lock that does not work at all gets a clear result, and never a pass. */
class UnworkableLocksTest {
  @TempDir Path folder;

  public static final class NeverGrants implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      return (key, lease, wait) -> Optional.empty();
    }
  }

  public static final class AlwaysThrows implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      return (key, lease, wait) -> {
        throw new IllegalStateException("out of order");
      };
    }
  }

  public static final class RunsOutOfMemory implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      return (key, lease, wait) -> {
        throw new IllegalStateException(new OutOfMemoryError());
      };
    }
  }

  public static final class CannotConnect implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      throw new IllegalStateException("no such setting");
    }
  }

  public static final class Hangs implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      return (key, lease, wait) -> {
        new Semaphore(0).acquireUninterruptibly();
        return Optional.empty();
      };
    }
  }

  public static final class UsesNoRedis implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      return (key, lease, wait) -> Optional.of(() -> {});
    }
  }

  public static final class IgnoresTheKey implements LockStrategy {
    @Override
    public LockClient connect(Endpoints redis) {
      Jedis jedis = new Jedis(redis.uri());
      return (key, lease, wait) ->
          Optional.ofNullable(jedis.set("one", "1", SetParams.setParams().nx()))
              .map(ok -> () -> jedis.del("one"));
    }
  }

  @Test
  void oneThatNeverGrants() throws Exception {
    assertInconclusive(NeverGrants.class, "never granted a free key");
  }

  @Test
  void oneThatAlwaysThrows() throws Exception {
    assertInconclusive(AlwaysThrows.class, "threw IllegalStateException: out of order");
  }

  @Test
  void oneThatRunsOutOfMemory() {
    assertThatThrownBy(() -> verify(RunsOutOfMemory.class)).hasMessageContaining("out of memory");
  }

  @Test
  void oneThatCannotConnect() throws Exception {
    assertInconclusive(CannotConnect.class, "connect threw IllegalStateException: no such setting");
  }

  @Test
  void oneThatHangs() throws Exception {
    assertInconclusive(Hangs.class, "did not return within");
  }

  @Test
  void oneThatGoesAroundTheProxy() {
    assertThatThrownBy(() -> verify(UsesNoRedis.class))
        .isInstanceOf(StrategyException.class)
        .hasMessageContaining("some other Redis");
  }

  @Test
  void oneThatLocksTheSameKeyWhateverItIsGiven() {
    assertThatThrownBy(() -> verify(IgnoresTheKey.class))
        .isInstanceOf(StrategyException.class)
        .hasMessageContaining("refused one key while another was held");
  }

  private void assertInconclusive(Class<? extends LockStrategy> lock, String reason)
      throws Exception {
    StrategyVerdict verdict = verify(lock);

    assertThat(verdict.grade()).isEqualTo(Grade.INCONCLUSIVE);
    assertThat(verdict.missing()).singleElement().asString().contains(reason);
    assertThat(verdict.cells())
        .extracting(Cell::verdict)
        .doesNotContain(Verdict.HELD, Verdict.VIOLATED);
  }

  private StrategyVerdict verify(Class<? extends LockStrategy> lock) throws InterruptedException {
    try (Testbed testbed = Testbeds.local();
        LoadedStrategy strategy = Strategies.load(lock, Map.of())) {
      return new Verifier(testbed)
          .verify(strategy, Exploration.core(), RunFolder.create(folder), Observer.NONE);
    }
  }
}
