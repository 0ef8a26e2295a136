package dev.lockbench.loader;

import static dev.lockbench.loader.Fixtures.NOWHERE;
import static dev.lockbench.loader.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

class UserCodeTest {
  @TempDir Path folder;

  /** A strategy whose holds have the expression's value as their token. */
  private static String lock(String name, String token) {
    return """
        class %s implements dev.lockbench.api.LockStrategy {
          public dev.lockbench.api.LockClient connect(dev.lockbench.api.Endpoints endpoints) {
            long token = %s;
            return (key, lease, wait) -> java.util.Optional.of(new dev.lockbench.api.Hold() {
              public void release() {}
              public java.util.OptionalLong token() { return java.util.OptionalLong.of(token); }
            });
          }
        }
        """
        .formatted(name, token);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path jar(String name, Path source) throws IOException {
    SourceFile file = new SourceFile(source);
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      for (Map.Entry<String, byte[]> type : file.compile(List.of(file.root())).entrySet()) {
        zip.putNextEntry(new ZipEntry(type.getKey().replace('.', '/') + ".class"));
        zip.write(type.getValue());
      }
    }
    return folder.resolve(name);
  }

  private static LoadedStrategy load(Path file, String... className) {
    return Strategies.load(
        new StrategySpec(
            file.toString(), List.of(), List.of(className).stream().findFirst(), Map.of()));
  }

  private static long token(LoadedStrategy strategy) throws Exception {
    return read(strategy.start(NOWHERE), "k");
  }

  @Test
  void aFileSavedOnWindowsCompilesWhateverItsNameAndPackage() throws Exception {
    String text = "\uFEFFpackage com.acme;\n\npublic " + lock("Mine", "7");
    LoadedStrategy strategy = load(write("with space/my-lock.java", text.replace("\n", "\r\n")));
    assertThat(strategy.name()).isEqualTo("Mine");
    assertThat(token(strategy)).isEqualTo(7);
  }

  @Test
  void sourcesAndResourcesOfTheSameTreeAreFoundAndIsolated() throws Exception {
    write("a/c/Counter.java", "package a.c; public class Counter { public static long n; }");
    write("a/b/script.lua", "return 1");
    String token = "++a.c.Counter.n + (L.class.getResource(\"script.lua\") == null ? 0 : 10)";
    LoadedStrategy strategy = load(write("a/b/L.java", "package a.b;" + lock("L", token)));
    assertThat(List.of(token(strategy), token(strategy))).containsExactly(11L, 11L);
  }

  @Test
  void aStrategyThatTheFileOnlyUsesIsNotACandidate() throws Exception {
    write("Base.java", lock("Base", "3"));
    assertThat(load(write("Derived.java", "class Derived extends Base {}")).name())
        .isEqualTo("Derived");
  }

  @Test
  void compilerErrorsReadAsJavacPrintsThem() throws IOException {
    Path file = write("Bad.java", lock("Bad", "missing"));
    assertThatThrownBy(() -> load(file))
        .isInstanceOf(StrategyException.class)
        .hasMessageContaining(
            file + ":3: error: cannot find symbol\n    long token = missing;\n                 ^");
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void theNewerThreadIdCollidesLikeTheOld() throws Exception {
    String token =
        "0; return (k, l, w) -> { throw new Exception(\"\" + Thread.currentThread().threadId()); }; }"
            + " dev.lockbench.api.LockClient unused() { long token = 0";
    LoadedStrategy strategy = load(write("L.java", lock("L", token)));
    String id = Long.toString(Fixtures.on(strategy.start(NOWHERE), UserCodeTest::oldThreadId));
    assertThatThrownBy(() -> token(strategy)).hasRootCauseMessage(id);
  }

  @SuppressWarnings("deprecation") // The one that Java 17 has.
  private static long oldThreadId() {
    return Thread.currentThread().getId();
  }

  @Test
  void severalStrategiesNeedAChoice() throws Exception {
    Path jar =
        jar("two.jar", write("Two.java", "package p;" + lock("One", "1") + lock("Two", "2")));
    assertThatThrownBy(() -> load(jar)).hasMessageEndingWith("choose with --class: p.One, p.Two");
    assertThatThrownBy(() -> load(jar, "Three"))
        .hasMessageEndingWith("its strategies: p.One, p.Two");
    assertThat(token(load(jar, "p.One"))).isEqualTo(1);
    assertThat(token(Strategies.load(load(jar, "Two").spec()))).isEqualTo(2);
  }

  @Test
  void aClassNameIsLookedUpOnTheClassPath() throws Exception {
    List<Path> classpath =
        List.of(jar("one.jar", write("One.java", "package p;" + lock("One", "1"))));
    assertThat(
            token(
                Strategies.load(new StrategySpec("p.One", classpath, Optional.empty(), Map.of()))))
        .isEqualTo(1);
  }

  @Test
  void theUsersLibraryReplacesOursWhole() throws Exception {
    write(
        "redis/clients/jedis/Jedis.java",
        "package redis.clients.jedis; public class Jedis { public static long old = 5; }");
    String ours = "L.class.getResource(\"/redis/clients/jedis/RedisClient.class\")";
    Path source =
        write(
            "L.java",
            lock("L", "redis.clients.jedis.Jedis.old + (" + ours + " == null ? 0 : 100)"));
    LoadedStrategy strategy = load(jar("jedis-1.2.3.jar", source));
    assertThat(token(strategy)).isEqualTo(5);
    assertThat(strategy.traits().notes()).containsExactly("Jedis 1.2.3");
  }

  @Test
  void ourLibraryIsNamedWhereTheUserBringsNone() throws IOException {
    Path source =
        write("L.java", lock("L", "new redis.clients.jedis.HostAndPort(\"h\", 1).getPort()"));
    assertThat(load(source).traits().notes())
        .singleElement()
        .asString()
        .matches("Jedis \\d+\\.\\d+\\.\\d+ \\(lockbench's own copy\\)");
  }

  @Test
  void whatCannotBeLoadedSaysWhy() throws IOException {
    Map<Path, String> cases =
        Map.of(
            folder.resolve("Gone.java"), "no such file",
            write("Empty.java", ""), "no class in",
            write("text.jar", "hello"), "as a jar",
            write("Needy.java", lock("Needy", "0").replaceFirst("\\{", "{ Needy(int n) {}")),
                "without arguments",
            write("Fails.java", lock("Fails", "0").replaceFirst("\\{", "{ static int n = 1 / 0;")),
                "by zero");
    cases.forEach(
        (file, cause) ->
            assertThatThrownBy(() -> load(file))
                .isInstanceOf(StrategyException.class)
                .hasMessageContaining(cause));
  }

  @Test
  void aMissingClassPointsToTheClassPath() throws IOException {
    write("lib/Helper.java", "package lib; public class Helper { public static long n; }");
    Path jar = jar("thin.jar", write("L.java", lock("L", "lib.Helper.n")));
    try (var zip = FileSystems.newFileSystem(jar)) {
      Files.delete(zip.getPath("lib/Helper.class"));
    }
    assertThatThrownBy(() -> load(jar).start(NOWHERE))
        .isInstanceOf(StrategyException.class)
        .hasMessageContainingAll("--classpath", "lib/Helper");
  }
}
