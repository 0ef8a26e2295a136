package dev.lockbench.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Property;
import dev.lockbench.runformat.verify.Schedule;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.verify.explore.Finding;
import dev.lockbench.verify.trial.Stage;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.params.SetParams;

class SlowQuorumTest {
  /** Asks five nodes in turn, and keeps trying each for longer than half of one timeout. */
  public static final class Persistent implements LockStrategy {
    @Override
    public Traits traits() {
      return Traits.defaults().withQuorum(5).withoutWaiting();
    }

    @Override
    public LockClient connect(Endpoints redis) {
      return (key, lease, wait) -> {
        int granted = 0;
        for (URI node : redis.nodes()) {
          granted += take(node, key, lease) ? 1 : 0;
        }
        return granted < 3 ? Optional.empty() : Optional.of(() -> {});
      };
    }

    private static boolean take(URI node, String key, Duration lease) throws InterruptedException {
      for (int attempt = 0; attempt < 33; attempt++) {
        try (Jedis jedis = new Jedis(node.getHost(), node.getPort())) {
          return jedis.set(key, "1", SetParams.setParams().nx().px(lease.toMillis())) != null;
        } catch (JedisException down) {
          Thread.sleep(100);
        }
      }
      return false;
    }
  }

  @Test
  void nodesStayDownUntilTheClientHasGivenUpOnEach() throws Exception {
    List<Step> bareMajority =
        List.of(
            new Step.Inject(Fault.NODE_DOWN, "A", List.of(3, 4), null, null),
            new Step.Take("A", 0),
            new Step.Heal("A"),
            new Step.Strike(Fault.EVICTION, List.of(2), false),
            new Step.Challenge("B"));
    Schedule schedule = new Schedule(Fault.EVICTION, 30_000, true, bareMajority, List.of(), false);
    try (Testbed testbed = Testbeds.local();
        LoadedStrategy strategy = Strategies.load(Persistent.class, Map.of());
        Stage stage = new Stage(strategy, Topology.QUORUM, testbed)) {
      assertThat(Finding.in(stage.run(schedule, true), Property.EXCLUSION)).isPresent();
    }
  }
}
