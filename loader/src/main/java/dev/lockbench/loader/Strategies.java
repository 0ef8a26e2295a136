package dev.lockbench.loader;

import dev.lockbench.api.LockStrategy;
import dev.lockbench.loader.isolation.ClassPath;
import dev.lockbench.loader.isolation.Code;
import dev.lockbench.loader.program.ProgramStrategy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Loads strategies. What cannot be loaded gets a {@link StrategyException}. */
public final class Strategies {
  private Strategies() {}

  /** Loads a built-in, a source file, a jar, a class on the spec's class path, or a program. */
  public static LoadedStrategy load(StrategySpec spec) {
    String argument = spec.argument();
    if (argument.startsWith(ProgramStrategy.PREFIX)) {
      return ProgramStrategy.load(spec);
    }
    if (argument.endsWith(".java")) {
      return fromSource(spec);
    }
    if (argument.endsWith(".jar")) {
      return fromArchive(spec);
    }
    Catalogue catalogue = new Catalogue();
    return catalogue.load(spec).orElseGet(() -> fromClassName(spec, catalogue));
  }

  /** Loads a class of this JVM afresh, from the class path that it came from. */
  public static LoadedStrategy load(
      Class<? extends LockStrategy> type, Map<String, String> params) {
    List<Path> classpath = ClassPath.entriesOf(type.getClassLoader());
    StrategySpec spec = new StrategySpec(type.getName(), classpath, Optional.empty(), params);
    return users(spec, Code.on(classpath, Map.of()), type.getName());
  }

  /** The built-in strategies, in the order in which they are shown. Loads none of them. */
  public static List<BuiltIn> builtIns() {
    return new Catalogue().builtIns();
  }

  private static LoadedStrategy fromSource(StrategySpec spec) {
    SourceFile source = new SourceFile(existing(Path.of(spec.argument())));
    List<Path> classpath = classpath(spec);
    List<Path> searched = Stream.concat(classpath.stream(), Stream.of(source.root())).toList();
    Map<String, byte[]> compiled = source.compile(searched);
    Code code = Code.on(searched, compiled);
    return users(pinned(spec), code, StrategyClass.among(source.declared(), code, spec));
  }

  private static LoadedStrategy fromArchive(StrategySpec spec) {
    Path jar = existing(Path.of(spec.argument()));
    List<String> classes = StrategyClass.namesIn(jar);
    Code code = Code.on(Stream.concat(Stream.of(jar), classpath(spec).stream()).toList(), Map.of());
    return users(pinned(spec), code, StrategyClass.among(classes, code, spec));
  }

  private static LoadedStrategy fromClassName(StrategySpec spec, Catalogue catalogue) {
    List<Path> classpath = classpath(spec);
    Code code = Code.on(classpath, Map.of());
    String argument = spec.argument();
    String className = spec.className().orElse(argument);
    if (code.has(className)) {
      return users(
          new StrategySpec(className, classpath, Optional.empty(), spec.params()), code, className);
    }
    Optional<String> meant = Spelling.nearest(argument, catalogue.names());
    if (meant.isPresent()) {
      throw new StrategyException(
          "unknown strategy '%s'; did you mean %s?".formatted(argument, meant.get()));
    }
    if (!classpath.isEmpty()) {
      throw new StrategyException(
          "no class %s on --classpath; give its full name, with the package".formatted(className));
    }
    throw new StrategyException(
        ("unknown strategy '%s'; give a name from 'lockbench list', a .java file, a .jar,"
                + " a class with --classpath, or exec:COMMAND")
            .formatted(argument));
  }

  private static LoadedStrategy users(StrategySpec spec, Code code, String className) {
    return new JavaStrategy(
        StrategyClass.simpleName(className),
        "",
        spec,
        code,
        className,
        code.libraryVersions(className));
  }

  private static StrategySpec pinned(StrategySpec spec) {
    String file = Path.of(spec.argument()).toAbsolutePath().normalize().toString();
    return new StrategySpec(file, classpath(spec), spec.className(), spec.params());
  }

  /** As for {@code java}, a missing entry is passed over: build tools list folders never made. */
  private static List<Path> classpath(StrategySpec spec) {
    return spec.classpath().stream().map(entry -> entry.toAbsolutePath().normalize()).toList();
  }

  private static Path existing(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new StrategyException(
          Files.isDirectory(file)
              ? file + " is a folder; give a .java file or a .jar"
              : "no such file: " + file);
    }
    return file;
  }
}
