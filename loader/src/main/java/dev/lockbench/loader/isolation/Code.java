package dev.lockbench.loader.isolation;

import dev.lockbench.api.LockStrategy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A strategy's classes and libraries. Libraries are loaded once, and the strategy's own classes
 * once for each {@link Machine}. Safe for several threads.
 */
public final class Code {
  /** Above any real process id. */
  private static final long FIRST_PID = 5_000_000;

  private final ClassPath path;
  private final OwnClasses own;

  @SuppressWarnings("ThreadLocalUsage") // One for each strategy, and a run has few of those.
  private final CurrentMachine current = new CurrentMachine();

  private final AtomicLong pids = new AtomicLong(FIRST_PID);
  private final OwnClasses rewritten;
  private final LibraryLoader libraries;
  private final LibraryLoader plainLibraries;
  private final Map<String, Machine> sharedMachines = new ConcurrentHashMap<>();

  private Code(ClassPath path, Map<String, byte[]> compiled) {
    this.path = path;
    own = new OwnClasses(path, compiled, UnaryOperator.identity());
    rewritten = new OwnClasses(path, compiled, CallSites::redirect);
    libraries = new LibraryLoader(path, CallSites::redirect, current);
    plainLibraries = new LibraryLoader(path, UnaryOperator.identity(), current);
  }

  /** The classes in {@code compiled}, then those on {@code classpath}, then lockbench's. */
  public static Code on(List<Path> classpath, Map<String, byte[]> compiled) {
    return new Code(new ClassPath(classpath), compiled);
  }

  public boolean has(String className) {
    return own.bytes(className).isPresent() || path.find(ClassPath.fileOf(className)).isPresent();
  }

  /** Whether this is a concrete, named {@link LockStrategy}. Loads no class. */
  public boolean isStrategy(String className) {
    return !className.matches(".*\\$\\d.*")
        && own.reader(className)
            .filter(type -> (type.getAccess() & Opcodes.ACC_ABSTRACT) == 0)
            .filter(this::implementsStrategy)
            .isPresent();
  }

  private boolean implementsStrategy(ClassReader type) {
    return OwnClasses.supertypes(type)
        .anyMatch(
            name ->
                name.equals(Type.getInternalName(LockStrategy.class))
                    || own.reader(name.replace('/', '.'))
                        .filter(this::implementsStrategy)
                        .isPresent());
  }

  /** The versions of the client libraries that the user brought or the strategy refers to. */
  public List<String> libraryVersions(String className) {
    Set<String> used = own.namedFrom(className);
    return ClientLibrary.KNOWN.stream()
        .filter(library -> path.brought().contains(library) || used.stream().anyMatch(library::has))
        .map(library -> library.describe(path))
        .toList();
  }

  /** A machine with its own statics, clock and process id. */
  public Machine newMachine() {
    return new Machine(rewritten, libraries, current, pids.incrementAndGet());
  }

  /**
   * A machine that runs the code as written. Each copy of a class has to be compiled by the JIT
   * again, which would distort a benchmark, so code without static state gets only one.
   */
  public Machine newPlainMachine(String className) {
    if (new StaticState(own).isKeptBy(className)) {
      return plainMachine();
    }
    return sharedMachines.computeIfAbsent(className, name -> plainMachine());
  }

  private Machine plainMachine() {
    return new Machine(own, plainLibraries, current, pids.incrementAndGet());
  }
}
