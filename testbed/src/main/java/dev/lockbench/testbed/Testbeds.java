package dev.lockbench.testbed;

import dev.lockbench.testbed.local.LocalHost;
import dev.lockbench.testbed.owned.OwnedTestbed;
import java.nio.file.Path;

/** The places that Redis servers can come from. */
public final class Testbeds {
  private Testbeds() {}

  /** Processes of the {@code redis-server} or {@code valkey-server} on the PATH. */
  public static Testbed local() {
    return local(
        LocalHost.installedServer()
            .orElseThrow(
                () ->
                    new TestbedException(
                        "no redis-server or valkey-server on the PATH: install one (apt install redis-server, dnf install valkey, brew install redis) or pass --redis-server")));
  }

  /** Processes of this server program. */
  public static Testbed local(Path server) {
    return new OwnedTestbed(new LocalHost(server));
  }
}
