package dev.lockbench.impls;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Topology;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.Jedis;

/** Every registered strategy, over each of its libraries, on each topology that it claims. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BuiltInStrategiesTest {
  /** Long, as some timeouts derive from it. */
  private static final Duration LEASE = Duration.ofMinutes(2);

  @AutoClose private final Testbed testbed = Testbeds.local();
  private final Map<Topology, Deployment> deployments = new EnumMap<>(Topology.class);

  record Case(String name, LockStrategy strategy, Topology topology, Map<String, String> params) {
    LockClient connect(
        Deployment redis, Optional<String> user, Optional<String> password, String path)
        throws Exception {
      List<URI> nodes =
          redis.entryPoints().stream().map(node -> URI.create(node.uri() + path)).toList();
      return strategy.connect(
          new Endpoints(topology, nodes, user, password, redis.masterName(), LEASE, params));
    }

    @Override
    public String toString() {
      return name + " " + topology + " " + params;
    }
  }

  static List<Case> cases() throws IOException, ReflectiveOperationException {
    List<Case> cases = new ArrayList<>();
    try (var in = Case.class.getResourceAsStream("/META-INF/lockbench/strategies.tsv")) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        String[] fields = line.split("\t", -1);
        var strategy =
            Class.forName(fields[1]).asSubclass(LockStrategy.class).getConstructor().newInstance();
        for (String client : (fields[4].isEmpty() ? "jedis" : fields[4]).split(",", -1)) {
          var params =
              Map.of("client", client, "lockbench.light", "true", "replica-timeout-ms", "1900");
          strategy.traits().topologies().stream()
              .sorted()
              .forEach(topology -> cases.add(new Case(fields[0], strategy, topology, params)));
        }
      }
    }
    return cases;
  }

  static List<Case> casesOnOneServer() throws IOException, ReflectiveOperationException {
    return cases().stream().filter(each -> each.topology() == Topology.SINGLE).toList();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void excludesUntilReleased(Case each) throws Exception {
    Deployment redis =
        deployments.computeIfAbsent(
            each.topology(), topology -> testbed.deploy(Layout.valueOf(topology.name()), 5));
    String key = UUID.randomUUID().toString();
    try (LockClient one = each.connect(redis, Optional.empty(), Optional.empty(), "");
        LockClient other = each.connect(redis, Optional.empty(), Optional.empty(), "")) {
      Hold hold = one.tryAcquire(key, LEASE, LEASE.dividedBy(4)).orElseThrow();
      assertThat(hold.token().isPresent()).isEqualTo(each.strategy().traits().tokens());
      assertThat(other.tryAcquire(key, LEASE, Duration.ZERO)).isEmpty();

      hold.release();

      other.tryAcquire(key, LEASE, LEASE.dividedBy(4)).orElseThrow().release();
    }
  }

  @ParameterizedTest
  @MethodSource("casesOnOneServer")
  void usesTheLoginAndDatabaseAndSetsTheLease(Case each) throws Exception {
    try (Deployment redis = testbed.deploy(Layout.SINGLE, 1)) {
      Node node = redis.masters().get(0);
      node.run(jedis -> jedis.aclSetUser("app", "on", ">p@ss word", "~*", "&*", "+@all"));
      try (LockClient client =
          each.connect(redis, Optional.of("app"), Optional.of("p@ss word"), "/3")) {
        assertThat(client.tryAcquire("job", LEASE, Duration.ZERO)).isPresent();

        assertThat(node.<String>call(Jedis::clientList)).containsPattern("db=3 .*user=app");
        assertThat(node.call(BuiltInStrategiesTest::secondsToLive))
            .anyMatch(seconds -> seconds > 60 && seconds <= LEASE.toSeconds());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void logsInToSentinelsOnlyIfTheyAskForIt(boolean theyAsk) throws Exception {
    try (Deployment redis = testbed.deploy(Layout.SENTINEL, 1)) {
      for (Node node : redis.nodes()) {
        if (node.role() != Node.Role.SENTINEL || theyAsk) {
          node.run(jedis -> jedis.aclSetUser("app", "on", ">secret", "~*", "&*", "+@all"));
        }
        if (node.role() == Node.Role.SENTINEL && theyAsk) {
          node.run(jedis -> jedis.aclSetUser("default", "resetpass", ">unknown"));
        }
      }
      for (Case each : cases()) {
        if (each.topology() == Topology.SENTINEL) {
          try (LockClient client =
              each.connect(redis, Optional.of("app"), Optional.of("secret"), "")) {
            assertThat(client.tryAcquire(each.toString(), LEASE, LEASE)).as("%s", each).isPresent();
          }
        }
      }
    }
  }

  private static List<Long> secondsToLive(Jedis jedis) {
    jedis.select(3);
    return jedis.keys("*job*").stream().map(jedis::ttl).toList();
  }
}
