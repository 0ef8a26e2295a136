package dev.lockbench.loader.isolation;

import dev.lockbench.api.LockStrategy;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * The bytes of a strategy's own classes, read and rewritten once. Whatever is not a well-known
 * library counts as its own: a static that is wrongly shared gives a wrong verdict, while one that
 * is needlessly copied only costs time.
 */
final class OwnClasses {
  private static final List<String> LIBRARIES = Table.lines("shared-libraries.txt");
  private static final int CONSTANT_CLASS = 7;

  private final ClassPath path;
  private final Map<String, byte[]> compiled;
  private final UnaryOperator<byte[]> rewrite;
  private final Map<String, Optional<byte[]>> cache = new ConcurrentHashMap<>();

  OwnClasses(ClassPath path, Map<String, byte[]> compiled, UnaryOperator<byte[]> rewrite) {
    this.path = path;
    this.compiled = compiled;
    this.rewrite = rewrite;
  }

  /** Whether the harness and the strategy must mean the same class by this name. */
  static boolean isContract(String className) {
    return className.startsWith(LockStrategy.class.getPackageName() + ".")
        || className.equals(Surroundings.class.getName());
  }

  /** Nothing for a class of the JDK, of the API or of a shared library. */
  Optional<byte[]> bytes(String className) {
    return cache.computeIfAbsent(className, this::read);
  }

  private Optional<byte[]> read(String className) {
    if (CallSites.isTarget(className)) {
      return Optional.of(CallSites.targetBytes());
    }
    if (compiled.containsKey(className)) {
      return Optional.of(rewrite.apply(compiled.get(className)));
    }
    if (isContract(className) || Table.hasPrefixOf(LIBRARIES, className)) {
      return Optional.empty();
    }
    return path.find(ClassPath.fileOf(className)).map(ClassPath::read).map(rewrite);
  }

  Optional<ClassReader> reader(String className) {
    return bytes(className).flatMap(CallSites::parse);
  }

  static Stream<String> supertypes(ClassReader type) {
    return Stream.concat(
        Stream.ofNullable(type.getSuperName()), Arrays.stream(type.getInterfaces()));
  }

  /** This class, and every class named by it or by an own class that it leads to. */
  Set<String> namedFrom(String className) {
    Set<String> named = new HashSet<>(Set.of(className));
    Deque<String> unread = new ArrayDeque<>(named);
    while (!unread.isEmpty()) {
      ClassReader type = reader(unread.pop()).orElse(null);
      if (type == null) {
        continue;
      }
      char[] buffer = new char[type.getMaxStringLength()];
      for (int item = 1; item < type.getItemCount(); item++) {
        int offset = type.getItem(item);
        if (offset > 0 && type.readByte(offset - 1) == CONSTANT_CLASS) {
          String name = type.readUTF8(offset, buffer).replace('/', '.');
          if (named.add(name)) {
            unread.push(name);
          }
        }
      }
    }
    return named;
  }
}
