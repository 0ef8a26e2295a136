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
import redis.clients.jedis.Jedis;

/** Every registered strategy, over each of its libraries, on each topology that it claims. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BuiltInStrategiesTest {
  /** Long, as some timeouts derive from it. */
  private static final Duration LEASE = Duration.ofMinutes(2);

  @AutoClose private final Testbed testbed = Testbeds.local();
  private final Map<Topology, Deployment> deployments = new EnumMap<>(Topology.class);

  record Case(String name, LockStrategy strategy, Topology topology, Map<String, String> params) {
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
        var strategy = (LockStrategy) Class.forName(fields[1]).getConstructor().newInstance();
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
    var endpoints =
        new Endpoints(
            each.topology(),
            redis.entryPoints().stream().map(Node::uri).toList(),
            redis.username(),
            redis.password(),
            redis.masterName(),
            LEASE,
            each.params());
    String key = UUID.randomUUID().toString();
    try (LockClient one = each.strategy().connect(endpoints);
        LockClient other = each.strategy().connect(endpoints)) {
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
      var endpoints =
          new Endpoints(
              Topology.SINGLE,
              List.of(URI.create(node.uri() + "/3")),
              Optional.of("app"),
              Optional.of("p@ss word"),
              Optional.empty(),
              LEASE,
              each.params());
      try (LockClient client = each.strategy().connect(endpoints)) {
        assertThat(client.tryAcquire("job", LEASE, Duration.ZERO)).isPresent();

        assertThat(node.<String>call(Jedis::clientList)).containsPattern("db=3 .*user=app");
        assertThat(node.call(BuiltInStrategiesTest::secondsToLive))
            .anyMatch(seconds -> seconds > 60 && seconds <= LEASE.toSeconds());
      }
    }
  }

  private static List<Long> secondsToLive(Jedis jedis) {
    jedis.select(3);
    return jedis.keys("*job*").stream().map(jedis::ttl).toList();
  }
}
