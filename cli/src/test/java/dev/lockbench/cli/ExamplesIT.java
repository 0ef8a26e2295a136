package dev.lockbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lockbench.runformat.Shell;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each way in gets from its example to a verdict and a figure, through the packaged jar. */
class ExamplesIT {
  private static final Path EXAMPLES = Path.of("..", "examples").toAbsolutePath().normalize();

  @TempDir Path folder;

  @Test
  void aNewLockIsSound() throws Exception {
    run("new", folder.resolve("MyLock").toString()).expectExit(ExitCode.PASSED);
    assertThat(verify(ExitCode.PASSED, folder.resolve("MyLock.java").toString()).output())
        .contains("SET");
  }

  @Test
  void theSourceFilesBugIsFoundAndReplays() throws Exception {
    String file = EXAMPLES.resolve("source-file/OrderLockStrategy.java").toString();
    Path counterexample =
        verify(ExitCode.VIOLATION, file).files().stream()
            .filter(path -> path.endsWith("pause-exclusion.json"))
            .findFirst()
            .orElseThrow();
    run("replay", counterexample.toString()).expectExit(ExitCode.VIOLATION);
    bench(file);
  }

  @Test
  void aJavaLockNeedsOnlyTheAdapter() throws Exception {
    verifyAndBench(
        "Spring Integration", EXAMPLES.resolve("lock-adapter/RegistryLock.java").toString());
  }

  @Test
  void aJarRunsOnItsOwnOlderJedis() throws Exception {
    Path jedis = Path.of("target/older-jedis/jedis-5.2.0.jar").toAbsolutePath();
    String classes = folder.resolve("classes").toString();
    String jar = folder.resolve("pooled-lock.jar").toString();
    String source = EXAMPLES.resolve("jar/src/main/java/com/example/PooledLock.java").toString();
    tool(
        "javac",
        "-proc:none",
        "-d",
        classes,
        "-cp",
        jedis + File.pathSeparator + System.getProperty("lockbench.jar"),
        source);
    tool("jar", "--create", "--file", jar, "-C", classes, ".");
    verifyAndBench("\"Jedis 5.2.0\"", jar, "--classpath", jedis.toString());
  }

  @Test
  void redisPyRunsAsAProgram() throws Exception {
    needs(
        "Debian's python3-redis",
        Files.isDirectory(Path.of("/usr/lib/python3/dist-packages/redis")));
    verifyAndBench("redis-py ", program("/usr/bin/python3", "python/redis_py_lock.py"));
  }

  @Test
  void aNodeLockRunsAsAProgram() throws Exception {
    needs("npm install in examples/node", Files.isDirectory(EXAMPLES.resolve("node/node_modules")));
    verifyAndBench("ioredis ", program("node", "node/mutex.js"));
  }

  private static void needs(String what, boolean present) {
    assumeTrue(present || System.getenv("LOCKBENCH_REQUIRE_ALL") != null, "needs " + what);
  }

  private static String program(String interpreter, String example) {
    return "exec:" + interpreter + " " + Shell.word(EXAMPLES.resolve(example).toString());
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }

  private void verifyAndBench(String note, String... strategy) throws Exception {
    assertThat(verify(ExitCode.PASSED, strategy).result("verify.json")).contains(note);
    bench(strategy);
  }

  private LockbenchProcess verify(int exitCode, String... strategy) throws Exception {
    LockbenchProcess verify =
        run("verify --faults pause --require pause:exclusion --budget 0s", strategy);
    verify.expectExit(exitCode);
    return verify;
  }

  private void bench(String... strategy) throws Exception {
    LockbenchProcess bench = run("bench" + LockbenchProcess.BRIEFLY, strategy);
    bench.expectExit(ExitCode.PASSED);
    assertThat(bench.result("bench.json"))
        .containsPattern("(?s)(\"outcome\" ?: \"measured\".*){2}");
  }

  private LockbenchProcess run(String words, String... more) throws IOException {
    List<String> arguments =
        Stream.concat(Stream.of(words.split(" ", -1)), Stream.of(more)).toList();
    return new LockbenchProcess(folder, List.of(), arguments, Map.of());
  }
}
