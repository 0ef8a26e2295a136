package dev.lockbench.fencedqueue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Testbed;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Protocol;

/** Any requests, in any order and repeated at will, act on Redis as on a plain queue. */
class LockScriptTest {
  private static final String LEASE = "600000";

  record Step(String op, int number, int times) {
    String ticket() {
      return "fq1-test:" + number + ":" + LEASE;
    }
  }

  private static final class Model {
    final Set<String> holderThenWaiters = new LinkedHashSet<>();
    final Set<String> buried = new HashSet<>();

    boolean holds(String ticket) {
      return holderThenWaiters.stream().limit(1).anyMatch(ticket::equals);
    }

    boolean apply(String op, String ticket) {
      boolean held = holds(ticket);
      switch (op) {
        case "try", "queue" -> {
          if (!buried.contains(ticket) && (op.equals("queue") || holderThenWaiters.isEmpty())) {
            holderThenWaiters.add(ticket);
          }
          return holds(ticket);
        }
        case "release" -> holderThenWaiters.remove(ticket);
        case "bury" -> {
          holderThenWaiters.remove(ticket);
          buried.add(ticket);
        }
        default -> {}
      }
      return held;
    }
  }

  private Testbed testbed;
  private Jedis redis;
  private Jedis listener;

  @BeforeProperty
  void start() {
    testbed = Rig.testbed();
    var address = testbed.deploy(Layout.SINGLE, 1).masters().get(0).uri();
    redis = new Jedis(address, 60_000);
    listener = new Jedis(address, 60_000);
    listener.sendCommand(Protocol.Command.SUBSCRIBE, "fq1-test");
    redis.scriptLoad(LockScript.SOURCE);
  }

  @AfterProperty
  void stop() {
    redis.close();
    listener.close();
    testbed.close();
  }

  @Provide
  Arbitrary<List<Step>> steps() {
    return Combinators.combine(
            Arbitraries.of("queue", "queue", "try", "renew", "release", "release", "bury"),
            Arbitraries.of(1, 2, 3, 11, 12),
            Arbitraries.integers().between(1, 2))
        .as(Step::new)
        .list()
        .ofMaxSize(30);
  }

  @Property(tries = 200, seed = "7")
  void followsTheModel(@ForAll("steps") List<Step> steps) {
    String key = UUID.randomUUID().toString();
    var model = new Model();
    Deadline placesLapse = Deadline.after(Duration.ofMillis(900));
    for (Step step : steps) {
      for (int i = 0; i < step.times(); i++) {
        long reply = (Long) redis.evalsha(LockScript.SHA, 1, key, step.op(), step.ticket(), LEASE);
        long millisToLive = redis.pttl(key);
        // The model has no clock, so a run that stalled says nothing.
        Assume.that(!placesLapse.hasPassed());

        assertThat(reply > 0).as("%s", step).isEqualTo(model.apply(step.op(), step.ticket()));
        if (model.holderThenWaiters.isEmpty() && model.buried.isEmpty()) {
          assertThat(millisToLive).isEqualTo(-2);
        } else {
          assertThat(millisToLive).isPositive();
        }
      }
    }
  }
}
