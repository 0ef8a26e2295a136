package dev.lockbench.cli;

import static dev.lockbench.cli.LockbenchProcess.BRIEFLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("docker")
class DockerIT {
  private final String image = System.getenv("LOCKBENCH_TEST_IMAGE");

  @TempDir Path temp;

  @BeforeEach
  void needsAnImage() {
    assumeTrue(
        image != null || System.getenv("LOCKBENCH_REQUIRE_ALL") != null,
        "LOCKBENCH_TEST_IMAGE is not set");
    assertThat(image).as("LOCKBENCH_TEST_IMAGE").isNotNull();
  }

  @Test
  void serverFaultsBreakAPlainLock() throws Exception {
    for (String fault : new String[] {"restart", "failover"}) {
      try (var run =
          new LockbenchProcess(
              temp,
              "verify set-nx-lua --budget 0s --faults %s --require %s:exclusion --redis docker --image %s"
                  .formatted(fault, fault, image))) {
        run.expectExit(ExitCode.VIOLATION);
        assertThat(run.result("run.json")).contains("Docker image " + image);
      }
    }
  }

  @Test
  void clientsOfAClusterReachEveryNodeWithoutTheProxy() throws Exception {
    try (var run =
        new LockbenchProcess(
            temp, "bench fenced-queue --topology cluster --image " + image + BRIEFLY)) {
      run.expectExit(ExitCode.PASSED);
    }
  }
}
