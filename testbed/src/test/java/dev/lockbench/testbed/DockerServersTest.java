package dev.lockbench.testbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("docker")
class DockerServersTest extends OwnedServersContract {
  private final String image = System.getenv("LOCKBENCH_TEST_IMAGE");

  @Override
  Testbed open() {
    if (System.getenv("LOCKBENCH_REQUIRE_ALL") == null) {
      assumeTrue(image != null, "Set LOCKBENCH_TEST_IMAGE to a Redis image to test with Docker");
    }
    assertThat(image).as("LOCKBENCH_TEST_IMAGE").isNotNull();
    return Testbeds.docker(image);
  }

  @Test
  void everyPortIsPublishedOnLoopbackOnly() throws Exception {
    assertThat(
            containers("{{.Ports}}").stream()
                .flatMap(ports -> Stream.of(ports.split(", ")))
                .filter(port -> port.contains("->")))
        .isNotEmpty()
        .allMatch(port -> port.startsWith("127.0.0.1:"));
  }

  @Test
  void closingRemovesTheContainers() throws Exception {
    List<String> before = containers("{{.ID}}");
    try (Testbed other = Testbeds.docker(image)) {
      other.deploy(Layout.QUORUM, 13);
      assertThat(containers("{{.ID}}")).filteredOn(id -> !before.contains(id)).hasSize(2);
    }
    Eventually.holds(() -> before.containsAll(containers("{{.ID}}")));
  }

  @Test
  void killingTheJvmRemovesItsContainers() throws Exception {
    List<String> before = containers("{{.ID}}");
    try (DeployingJvm jvm = new DeployingJvm("-Dimage=" + image)) {
      jvm.awaitServers();
      assertThat(containers("{{.ID}}")).anyMatch(id -> !before.contains(id));
    }
    Eventually.holds(() -> before.containsAll(containers("{{.ID}}")));
  }

  private static List<String> containers(String format) throws Exception {
    Process list =
        new ProcessBuilder(
                "docker", "ps", "--all", "--filter", "label=dev.lockbench", "--format", format)
            .start();
    List<String> lines = list.inputReader().lines().toList();
    assertThat(list.waitFor()).isZero();
    return lines;
  }
}
