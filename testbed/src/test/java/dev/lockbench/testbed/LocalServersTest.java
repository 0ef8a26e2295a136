package dev.lockbench.testbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalServersTest extends OwnedServersContract {
  @Override
  Testbed open() {
    String server = System.getenv("LOCKBENCH_TEST_SERVER");
    return server == null ? Testbeds.local() : Testbeds.local(Path.of(server));
  }

  @Test
  void serversListenOnLoopbackOnly() {
    try (Deployment servers = testbed.deploy(Layout.SINGLE, 1)) {
      Map<String, String> config = servers.masterOf("k").call(redis -> redis.configGet("bind"));

      assertThat(config).containsEntry("bind", "127.0.0.1");
    }
  }

  @Test
  void aFailedMastersPortStaysClaimedUntilTheDeploymentCloses() throws IOException {
    InetSocketAddress claim;
    try (Deployment servers = testbed.deploy(Layout.STANDBY, 1)) {
      URI master = servers.masterOf("k").uri();
      claim = new InetSocketAddress(master.getHost(), master.getPort());
      servers.failOver(servers.masterOf("k"));

      assertThatThrownBy(() -> new DatagramSocket(claim).close()).isInstanceOf(IOException.class);
    }
    new DatagramSocket(claim).close();
  }

  @Test
  void closingTheTestbedStopsServersThatWereLeftOpen() {
    Node node;
    ProcessHandle process;
    try (Testbed other = open()) {
      node = other.deploy(Layout.SINGLE, 1).masterOf("k");
      process =
          ProcessHandle.of(
                  Long.parseLong(node.call(redis -> Info.of(redis, "server")).get("process_id")))
              .orElseThrow();
    }
    assertThat(process.isAlive()).isFalse();
  }

  @Test
  void nothingOutlivesAJvmThatIsKilledWhileStartingServers(@TempDir Path temp) throws Exception {
    assumeTrue(
        Files.isDirectory(Path.of("/proc/self")), "Finds processes by their folder, in /proc");
    try (DeployingJvm jvm = new DeployingJvm("-Djava.io.tmpdir=" + temp)) {
      jvm.awaitServers();
      assertThat(processesIn(temp)).isGreaterThanOrEqualTo(5);
    }
    Eventually.holds(() -> processesIn(temp) == 0 && temp.toFile().list().length == 0);
  }

  @Test
  void aProgramThatIsNoServerIsRefused(@TempDir Path temp) throws IOException {
    Path impostor = Files.writeString(temp.resolve("impostor"), "#!/bin/sh\necho no such option\n");
    assertThatThrownBy(() -> Testbeds.local(impostor)).hasMessageContaining("is not a program");

    impostor.toFile().setExecutable(true);
    assertThatThrownBy(() -> Testbeds.local(impostor))
        .hasMessageContaining("did not start")
        .hasMessageEndingWith("no such option");
  }

  private static long processesIn(Path folder) {
    return ProcessHandle.allProcesses().filter(process -> worksIn(process, folder)).count();
  }

  private static boolean worksIn(ProcessHandle process, Path folder) {
    try {
      return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd")).startsWith(folder);
    } catch (IOException endedOrNotOurs) {
      return false;
    }
  }
}
