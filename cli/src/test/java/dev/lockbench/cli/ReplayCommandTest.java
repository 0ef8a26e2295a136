package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
  private static final Path SCHEDULES = Path.of("..", "docs", "schedules");
  private static final Path TOKEN_REPEATS =
      SCHEDULES.resolve("redisson-fenced-restart-fencing.json");
  private static final Path LOST_UPDATE = SCHEDULES.resolve("set-nx-lua-pause-guarded-writes.json");

  @TempDir Path temp;
  private VerifyRun run;

  @BeforeEach
  void chooseFolder() {
    run = new VerifyRun(temp);
  }

  @Test
  void aLockWithoutTokensDoesNotPassAFencingSchedule() {
    assertThat(run.lockbench("replay", TOKEN_REPEATS.toString(), "--strategy", "set-nx-lua"))
        .isEqualTo(ExitCode.INCONCLUSIVE);
    assertThat(run.output()).contains("did not show that fencing holds");
  }

  @Test
  void tokensPassTheScheduleThatLostAnUpdateWithoutThem() {
    assertThat(run.lockbench("replay", LOST_UPDATE.toString())).isEqualTo(ExitCode.VIOLATION);
    assertThat(run.lockbench("replay", LOST_UPDATE.toString(), "--strategy", "fenced-queue"))
        .as(run::output)
        .isEqualTo(ExitCode.PASSED);
  }

  @Test
  void anotherStrategyGetsTheSavedParams() throws IOException {
    String file = savedWith("client", "no-such-library");
    assertThat(run.lockbench("replay", file, "--strategy", "set-nx-lua"))
        .isNotEqualTo(ExitCode.PASSED);
    assertThat(run.output())
        .contains("against set-nx-lua --param client=no-such-library", "use jedis or lettuce");
  }

  @Test
  void aHiddenPasswordMustBeGivenAgainAndIsNotShown() throws IOException {
    String file = savedWith("password", "***");
    assertThat(run.lockbench("replay", file, "--strategy", "set-nx-lua"))
        .isEqualTo(ExitCode.BAD_INPUT);
    assertThat(run.output()).contains("give it again with --param password=VALUE");

    run.lockbench("replay", file, "--strategy", "set-nx-lua", "--param", "password=hunter2");
    assertThat(run.output()).contains("--param password=***").doesNotContain("hunter2");
  }

  private String savedWith(String param, String value) throws IOException {
    ObjectNode saved = (ObjectNode) new ObjectMapper().readTree(TOKEN_REPEATS.toFile());
    saved.withObject("/strategy/params").put(param, value);
    return Files.writeString(temp.resolve("saved.json"), saved.toString()).toString();
  }
}
