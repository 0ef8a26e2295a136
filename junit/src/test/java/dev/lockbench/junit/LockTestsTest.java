package dev.lockbench.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.params.SetParams;

class LockTestsTest {
  @TempDir Path out;

  /** Releases without checking the owner; with the param "refuse", it never grants. */
  static final class Careless implements LockStrategy {
    @Override
    public Traits traits() {
      return Traits.defaults().withoutWaiting();
    }

    @Override
    public LockClient connect(Endpoints endpoints) {
      RedisClient redis = RedisClient.create(endpoints.uri());
      return (key, lease, wait) ->
          redis.set(key, "held", SetParams.setParams().nx().px(lease.toMillis())) == null
                  || endpoints.params().containsKey("refuse")
              ? Optional.empty()
              : Optional.of(() -> redis.del(key));
    }
  }

  private LockTests careless() {
    return LockTests.of(Careless.class).out(out);
  }

  @Test
  void aViolationShowsItsCounterexampleAndAnIrrelevantFaultIsSkipped() {
    List<DynamicTest> tests =
        careless().faults("pause", "lost-message", "restart").stream().toList();
    assertThat(tests).map(DynamicTest::getDisplayName).containsExactly("pause", "lost-message");
    assertThatThrownBy(tests.get(0).getExecutable()::execute)
        .isInstanceOf(AssertionFailedError.class)
        .hasMessageContainingAll("pause:exclusion is violated", "DEL", "lockbench replay " + out);
    assertThatThrownBy(tests.get(1).getExecutable()::execute)
        .isInstanceOf(TestAbortedException.class);
  }

  @Test
  void aRequiredCellAloneDecides() throws Throwable {
    List<DynamicTest> tests = careless().require("pause:recovery").stream().toList();
    assertThat(tests).map(DynamicTest::getDisplayName).containsExactly("pause");
    tests.get(0).getExecutable().execute();
  }

  @Test
  void aLockThatNeverGrantsDoesNotPass() {
    DynamicTest test =
        careless().param("refuse", "").faults("none").stream().findFirst().orElseThrow();
    assertThatThrownBy(test.getExecutable()::execute)
        .isInstanceOf(AssertionFailedError.class)
        .hasMessageStartingWith("inconclusive");
  }

  @Test
  void aRequiredCellOutsideTheChosenFaultsIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> careless().require("lease-safe", "failover:exclusion").faults("pause").stream())
        .withMessageContaining("failover:exclusion is required, but would not be tested");
  }

  @Test
  void aChoiceThatWouldTestNothingIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> careless().faults("failover").stream())
        .withMessageContaining("asks nothing");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> careless().faults("puase"))
        .withMessageContaining("did you mean pause");
  }
}
