package dev.lockbench.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;

/** Another JVM that keeps starting and stopping servers until it is killed with SIGKILL. */
final class DeployingJvm implements AutoCloseable {
  private final Process process;

  DeployingJvm(String option) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    process =
        new ProcessBuilder(
                java,
                option,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                DeployingJvm.class.getName())
            .redirectError(Redirect.DISCARD)
            .start();
  }

  public static void main(String[] args) {
    String image = System.getProperty("image");
    Testbed testbed = image == null ? Testbeds.local() : Testbeds.docker(image);
    testbed.deploy(Layout.SENTINEL, 1);
    System.out.println("deployed");
    while (ProcessHandle.current().parent().filter(parent -> parent.pid() != 1).isPresent()) {
      testbed.deploy(Layout.QUORUM, 5).close();
    }
    testbed.close();
  }

  void awaitServers() throws IOException {
    assertThat(process.inputReader().readLine()).isEqualTo("deployed");
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
