package dev.lockbench.cli;

import static dev.lockbench.cli.LockbenchProcess.BRIEFLY;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.resps.AccessControlLogEntry;

/** Servers that the test starts, with a restricted user, stand in for the user's own. */
class UsersRedisIT {
  private static final String PASSWORD = "s3cret-p@ss";
  private static final String THEIR_KEY = "their-key";

  private final Testbed local = Testbeds.local();

  @TempDir Path temp;

  @AfterEach
  void stopServers() {
    local.close();
  }

  @ParameterizedTest
  @CsvSource({
    "SINGLE, set-nx-lua",
    "SENTINEL, fenced-queue",
    "CLUSTER, fenced-queue",
    "QUORUM, redlock"
  })
  void aBenchmarkLeavesNoTrace(Layout layout, String strategy) throws Exception {
    Deployment servers = guarded(layout);

    try (var run =
        new LockbenchProcess(
            temp, "bench " + strategy + BRIEFLY + " --redis " + urls(servers, "app:" + PASSWORD))) {
      run.awaitDescendant("java");
      assertThat(run.descendants())
          .noneMatch(child -> child.info().commandLine().orElse("").contains("s3cret"));
      run.expectExit(ExitCode.PASSED);
      expectNoTrace(run, servers);
    }
  }

  @Test
  void aVerificationFindsTheFlawWithoutControllingTheServer() throws Exception {
    Deployment servers = guarded(Layout.SINGLE);
    String verify =
        "verify setnx-expire --budget 0s --faults pause,restart,script-flush,eviction,clock-jump,failover --redis "
            + urls(servers, "app");

    try (var run =
        new LockbenchProcess(
            temp, List.of(), verify, Map.of(Testbeds.PASSWORD_VARIABLE, PASSWORD))) {
      run.expectExit(ExitCode.VIOLATION);
      assertThat(run.result("verify.json")).contains("this needs control of the server");
      expectNoTrace(run, servers);
    }
  }

  @Test
  void aWrongPasswordGivesOneLine() throws Exception {
    try (var run =
        new LockbenchProcess(
            temp, "verify set-nx-lua --redis " + urls(guarded(Layout.SINGLE), "app:s3cret"))) {
      run.expectExit(ExitCode.BAD_INPUT);
      assertThat(run.output())
          .hasLineCount(1)
          .contains("refused the user or password")
          .doesNotContain("s3cret");
    }
  }

  @ParameterizedTest
  @CsvSource({"--reddis=", "''"})
  void aMisplacedUrlIsQuotedWithoutItsPassword(String option) throws Exception {
    try (var run =
        new LockbenchProcess(temp, "verify set-nx-lua " + option + "redis://:s3cret@127.0.0.1:1")) {
      run.expectExit(ExitCode.BAD_INPUT);
      assertThat(run.output()).hasLineCount(1).contains("redis://:***@").doesNotContain("s3cret");
    }
  }

  private Deployment guarded(Layout layout) {
    Deployment servers = local.deploy(layout, 5);
    servers.masterOf(THEIR_KEY).run(redis -> redis.set(THEIR_KEY, "theirs"));
    servers.nodes().stream()
        .filter(node -> node.role() != Node.Role.SENTINEL)
        .forEach(
            node ->
                node.run(
                    redis ->
                        redis.aclSetUser(
                            "app",
                            "on",
                            ">" + PASSWORD,
                            "~*",
                            "&*",
                            "+@all",
                            "-@dangerous",
                            "-script|flush")));
    return servers;
  }

  private static String urls(Deployment servers, String credentials) {
    return servers.entryPoints().stream()
        .map(node -> "redis://" + credentials + "@" + node.uri().getAuthority())
        .collect(Collectors.joining(","));
  }

  private static void expectNoTrace(LockbenchProcess run, Deployment servers) throws Exception {
    for (Path file : run.files()) {
      assertThat(Files.readString(file, ISO_8859_1)).as(file.toString()).doesNotContain("s3cret");
    }
    assertThat(
            servers.masters().stream()
                .flatMap(master -> master.call(redis -> redis.keys("*")).stream()))
        .containsExactly(THEIR_KEY);
    assertThat(
            servers.masters().stream()
                .flatMap(master -> master.<List<AccessControlLogEntry>>call(Jedis::aclLog).stream())
                .map(AccessControlLogEntry::getObject))
        .as("commands that the server refused")
        .isSubsetOf("info");
  }
}
