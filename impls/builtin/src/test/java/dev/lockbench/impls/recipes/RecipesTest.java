package dev.lockbench.impls.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.testbed.proxy.Exchange;
import dev.lockbench.testbed.proxy.Fate;
import dev.lockbench.testbed.proxy.Link;
import dev.lockbench.testbed.proxy.Proxy;
import dev.lockbench.testbed.proxy.Tap;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The recipes send just what the articles say, over either library. */
@ParameterizedClass
@ValueSource(strings = {"jedis", "lettuce"})
class RecipesTest implements Tap {
  private static final Duration LEASE = Duration.ofSeconds(100);

  @Parameter String library;
  private final Testbed testbed = Testbeds.local();
  private final Proxy proxy = new Proxy();
  private final List<String> sent = new CopyOnWriteArrayList<>();
  private final Map<String, String> params = new HashMap<>();
  private Deployment redis;
  private Link link;
  private LockClient client;

  @Override
  public Fate onRequest(Exchange exchange) {
    if (!List.of("HELLO", "CLIENT", "PING").contains(exchange.name())) {
      sent.add(exchange.name());
    }
    return Fate.Plain.PASS;
  }

  private void connect(LockStrategy recipe, Layout layout) throws Exception {
    redis = testbed.deploy(layout, 5);
    link = proxy.link(redis, this);
    params.put("client", library);
    params.put("lockbench.light", "true");
    client =
        recipe.connect(
            new Endpoints(
                recipe.traits().simplestTopology(),
                link.entryPoints(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                LEASE,
                params));
  }

  private Optional<Hold> ask() throws Exception {
    return client.tryAcquire("k", LEASE, Duration.ZERO);
  }

  private Node master() {
    return redis.masters().get(0);
  }

  @AfterEach
  void stop() throws Exception {
    try (testbed;
        proxy) {
      if (client != null) {
        client.close();
      }
    }
  }

  @Test
  void setnxExpireSetsItsExpirySeparately() throws Exception {
    connect(new SetnxExpire(), Layout.SINGLE);
    ask().orElseThrow().release();
    assertThat(sent).containsExactly("SETNX", "EXPIRE", "DEL");
  }

  @Test
  void setnxGetsetTakesOverAValueThatHasPassedAndSwallowsErrors() throws Exception {
    connect(new SetnxGetset(), Layout.SINGLE);
    master().run(jedis -> jedis.set("k", "1"));

    Hold hold = ask().orElseThrow();
    assertThat(ask()).isEmpty();
    assertThat(sent).containsExactly("SETNX", "GET", "GETSET", "PEXPIRE", "SETNX", "GET");

    master().run(jedis -> jedis.aclSetUser("default", "-@write"));
    hold.release();
    assertThat(ask()).isEmpty();
  }

  @Test
  void setNxGetDelReadsItsIdBackAndComparesInTheClient() throws Exception {
    connect(new SetNxGetDel(), Layout.SINGLE);
    ask().orElseThrow().release();
    assertThat(sent).containsExactly("SET", "GET", "GET", "DEL");
  }

  @Test
  void setNxLuaCanCountItsValuesAndSparesASuccessor() throws Exception {
    params.put("value", "incr");
    connect(new SetNxLua(), Layout.SINGLE);
    Hold hold = client.tryAcquire("k", Duration.ofMillis(100_900), Duration.ZERO).orElseThrow();
    assertThat(master().<String>call(jedis -> jedis.setGet("k", "successor"))).isEqualTo("1");

    hold.release();

    assertThat(sent).containsExactly("INCR", "SET", "EVAL");
    assertThat(master().<String>call(jedis -> jedis.get("k"))).isEqualTo("successor");
  }

  @Test
  void setNxLuaWaitSaysNoWhileItsReplicaIsAway() throws Exception {
    params.put("replica-timeout-ms", "20");
    connect(new SetNxLuaWait(), Layout.REPLICATED);
    redis.detachReplica(master());

    assertThat(ask()).isEmpty();
    assertThat(sent).containsExactly("SET", "WAIT", "EVAL");
  }

  @Test
  void redlockNeedsAMajorityAndCleansUpWithoutOne() throws Exception {
    connect(new Redlock(), Layout.QUORUM);
    List<Node> nodes = redis.masters();
    nodes.subList(0, 2).forEach(node -> node.run(jedis -> jedis.set("k", "other")));
    Hold hold = ask().orElseThrow();
    assertThat(hold.remaining().orElseThrow()).isPositive().isLessThan(Duration.ofSeconds(99));
    hold.release();

    nodes.get(2).run(jedis -> jedis.set("k", "other"));

    assertThat(ask()).isEmpty();
    assertThat(nodes.subList(3, 5)).noneMatch(node -> node.call(jedis -> jedis.exists("k")));
  }

  @Test
  void aBadParamNamesTheChoices() {
    params.put("value", "random");
    assertThatThrownBy(() -> connect(new SetNxLua(), Layout.SINGLE))
        .hasMessage("--param value=random: use uuid or incr");
  }
}
