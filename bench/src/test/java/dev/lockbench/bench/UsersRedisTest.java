package dev.lockbench.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.bench.locks.Littering;
import dev.lockbench.bench.locks.Misbehaving.Unconnectable;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsersRedisTest {
  @Test
  void needsNoAdminRightsAndLeavesNeitherKeysNorThePasswordBehind(@TempDir Path folder)
      throws Exception {
    try (Testbed local = Testbeds.local();
        Deployment deployment = local.deploy(Layout.SINGLE, 1)) {
      Node server = deployment.masters().get(0);
      server.run(
          redis -> redis.aclSetUser("app", "on", ">hunter2@home", "~*", "+@all", "-@dangerous"));
      server.run(redis -> redis.set("theirs", "1"));

      ShortRun run;
      try (Testbed theirs =
          Testbeds.at("redis://app:hunter2%40home@" + server.uri().getAuthority())) {
        run =
            ShortRun.on(
                theirs,
                folder,
                ShortRun.plan(1, List.of(Workload.of("solo", 1, 1, 1))),
                List.of(Littering.class, Unconnectable.class));
      }

      assertThat(run.cell(Littering.class, "solo").outcome())
          .isEqualTo(BenchResult.Outcome.MEASURED);
      assertThat(run.cell(Littering.class, "solo").measurement().costs()).isNull();
      assertThat(run.cell(Unconnectable.class, "solo").reason()).contains("redis://app:***@");
      server.run(redis -> assertThat(redis.keys("*")).containsExactly("theirs"));
      try (Stream<Path> files = Files.walk(folder)) {
        assertThat(files.filter(Files::isRegularFile))
            .allSatisfy(file -> assertThat(file).content().doesNotContain("hunter2"));
      }
    }
  }
}
