package dev.lockbench.testbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.util.Throwables.getStackTrace;

import dev.lockbench.testbed.remote.RemoteTestbed;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Servers that the test starts stand in for the user's. */
class UsersRedisTest {
  private static final String PASSWORD = "s3cret,p@ss/w:rd";

  private final Testbed local = Testbeds.local();

  @AfterEach
  void stopServers() {
    local.close();
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "STANDBY")
  void findsTheLayoutAndRemovesOnlyTheRunsKeysAsARestrictedUser(Layout layout) {
    Deployment real = local.deploy(layout, 3);
    real.nodes().stream()
        .filter(node -> node.role() != Node.Role.SENTINEL)
        .forEach(
            node ->
                node.run(
                    redis ->
                        redis.aclSetUser(
                            "app", "on", ">" + PASSWORD, "~*", "+@all", "-@dangerous")));
    OwnedServersContract.set(real.masterOf("run1"), "run1");
    IntStream.range(0, 30)
        .mapToObj(i -> "prefix:run[1]:" + i)
        .forEach(key -> OwnedServersContract.set(real.masterOf(key), key));

    Testbed users = Testbeds.at(urls("app:" + PASSWORD + "@", real.entryPoints()));
    Deployment found = users.deploy(layout, 3);
    found.removeKeys("run[1]");

    assertThat(users.fixedLayout()).contains(layout);
    assertThat(users.ownsServers()).isFalse();
    assertThat(users.description() + found + found.nodes()).doesNotContain("s3cret");
    assertThat(found.password()).contains(PASSWORD);
    assertThat(found.masterName()).isEqualTo(real.masterName());
    assertThat(uris(found.masters())).isEqualTo(uris(real.masters()));
    assertThat(uris(found.entryPoints())).hasSameElementsAs(uris(real.entryPoints()));
    assertThat(found.masterOf("run1").uri()).isEqualTo(real.masterOf("run1").uri());
    assertThat(real.masters().stream().flatMap(master -> real.keys(master, "run").stream()))
        .containsExactly("run1");
    assertThat(found.unexpectedLoss()).isEmpty();
    assertThatThrownBy(() -> found.restart(found.masterOf("k")))
        .hasMessageContaining("only servers that it started");
  }

  @Test
  void usesTheDatabaseInTheUrlAndAPasswordFromElsewhere() {
    Node real = protectedServer();

    Node found =
        new RemoteTestbed(real.uri() + "/3", Optional.of(PASSWORD))
            .deploy(Layout.SINGLE, 1)
            .masterOf("k");
    OwnedServersContract.set(found, "k");

    assertThat(found.uri()).hasPath("/3");
    assertThat(found.<Info>call(redis -> Info.of(redis, "keyspace")).fields())
        .containsOnlyKeys("db3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      redis://HOST                          | needs a password
      redis://:s3cret@HOST                  | refused the user or password
      redis://nobody:s3cret,p@ss/w:rd@HOST  | refused the user or password
      redis://:s3cret,p@ss/w:rd@HOST/99     | has no such database
      redis://:s3cret,p@ss/w:rd@HOST,redis://HOST | given twice
      redis://:s3cret@HOST,redis://:s3cret2@HOST  | different users or passwords
      redis://:s3cret%@HOST                 | stray %
      redis://user:s3cret                   | must look like
      redis://:s3cret@HOST?password=s3cret  | must look like
      http://:s3cret@HOST                   | must look like
      """)
  void aMistakeGetsOneLineWithoutThePassword(String url, String message) {
    String host = protectedServer().uri().getAuthority();

    assertThatThrownBy(() -> Testbeds.at(url.replace("HOST", host)))
        .isInstanceOf(TestbedException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("\n")
        .satisfies(error -> assertThat(getStackTrace(error)).doesNotContain("s3cret"));
  }

  @Test
  void aReplicaAloneOrAnotherLayoutIsRefused() {
    List<Node> pair = local.deploy(Layout.REPLICATED, 1).nodes();

    assertThatThrownBy(() -> Testbeds.at(pair.get(1).uri().toString()))
        .hasMessageContaining("is a replica");
    assertThatThrownBy(() -> Testbeds.at(pair.get(0).uri().toString()).deploy(Layout.QUORUM, 5))
        .hasMessageContaining("is single, and this needs quorum");
  }

  @Test
  void aSentinelWithSeveralMastersAsksWhich() {
    Node sentinel = local.deploy(Layout.SENTINEL, 1).entryPoints().get(0);
    URI other = local.deploy(Layout.SINGLE, 1).masterOf("k").uri();
    sentinel.run(redis -> redis.sentinelMonitor("other", other.getHost(), other.getPort(), 2));

    assertThatThrownBy(() -> Testbeds.at(sentinel.uri().toString()))
        .hasMessageContaining("[lockbench, other]");
    assertThat(
            Testbeds.at(sentinel.uri() + "?master=other")
                .deploy(Layout.SENTINEL, 1)
                .masterOf("k")
                .uri())
        .isEqualTo(other);
  }

  @Test
  void aRestartOrDeathOfTheUsersServerIsReported() {
    Deployment real = local.deploy(Layout.STANDBY, 1);
    Node master = real.masterOf("k");
    Deployment found = Testbeds.at(master.uri().toString()).deploy(Layout.SINGLE, 1);

    real.restart(master);
    assertThat(found.unexpectedLoss().orElseThrow()).contains("was restarted");
    real.failOver(master);
    assertThat(found.unexpectedLoss().orElseThrow()).contains("cannot reach", "refused");
  }

  private Node protectedServer() {
    Node server = local.deploy(Layout.SINGLE, 1).masterOf("k");
    server.run(redis -> redis.configSet("requirepass", PASSWORD));
    return server;
  }

  private static String urls(String credentials, List<Node> nodes) {
    return nodes.stream()
        .map(node -> "redis://" + credentials + node.uri().getAuthority())
        .collect(Collectors.joining(","));
  }

  private static List<URI> uris(List<Node> nodes) {
    return nodes.stream().map(Node::uri).toList();
  }
}
