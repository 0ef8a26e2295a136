package dev.lockbench.testbed.owned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.local.LocalHost;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class TakenPortTest {
  private final List<ServerSocket> taken = new ArrayList<>();
  private int portsToTake;
  private final Testbed testbed = new OwnedTestbed(new RacedHost());

  @AfterEach
  void close() throws IOException {
    testbed.close();
    for (ServerSocket socket : taken) {
      socket.close();
    }
  }

  @Test
  void aDeploymentMovesToOtherPorts() {
    portsToTake = 1;

    Deployment servers = testbed.deploy(Layout.REPLICATED, 1);

    assertThat(servers.masterOf("k").uri().getPort()).isNotEqualTo(taken.get(0).getLocalPort());
    assertThat(servers.masterOf("k").<String>call(Jedis::ping)).isEqualTo("PONG");
  }

  @Test
  void aRestartSaysWhichPortWasTaken() {
    Deployment servers = testbed.deploy(Layout.SINGLE, 1);
    Node master = servers.masterOf("k");
    portsToTake = 1;

    assertThatThrownBy(() -> servers.restart(master))
        .hasMessageContaining("another program took port " + master.uri().getPort());
  }

  /** Takes a server's port just before the server starts, as another program might. */
  private final class RacedHost implements ServerHost {
    private final ServerHost real = new LocalHost(LocalHost.installedServer().orElseThrow());

    @Override
    public Runnable start(
        int port, Map<String, String> files, List<String> arguments, ServerLog log) {
      if (taken.size() < portsToTake) {
        try {
          taken.add(new ServerSocket(port, 1, InetAddress.getLoopbackAddress()));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return real.start(port, files, arguments, log);
    }

    @Override
    public List<Port> claimPorts(int count) {
      return real.claimPorts(count);
    }

    @Override
    public String description() {
      return real.description();
    }

    @Override
    public void close() {
      real.close();
    }
  }
}
