package dev.lockbench.loader;

import dev.lockbench.api.LockStrategy;
import dev.lockbench.loader.isolation.Code;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds the strategy among a user's classes, and constructs it. */
final class StrategyClass {
  private StrategyClass() {}

  /** The one that {@code --class} names, or else the only one there is. */
  static String among(Collection<String> classes, Code code, StrategySpec spec) {
    List<String> found = classes.stream().filter(code::isStrategy).sorted().toList();
    String choices = found.isEmpty() ? "none" : String.join(", ", found);
    if (spec.className().isPresent()) {
      String wanted = spec.className().get();
      if (code.has(wanted)) {
        return wanted;
      }
      List<String> named = found.stream().filter(name -> simpleName(name).equals(wanted)).toList();
      if (named.size() == 1) {
        return named.get(0);
      }
      throw new StrategyException(
          "%s has no class %s; its strategies: %s".formatted(spec.argument(), wanted, choices));
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    throw new StrategyException(
        found.isEmpty()
            ? "no class in %s implements %s; 'lockbench new MyLock' writes one to start from"
                .formatted(spec.argument(), LockStrategy.class.getName())
            : "%s has several strategies; choose with --class: %s"
                .formatted(spec.argument(), choices));
  }

  static List<String> namesIn(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      if (zip.getEntry("BOOT-INF/classes/") != null) {
        throw new StrategyException(
            jar
                + " is a Spring Boot executable jar, whose classes are nested; unpack it with"
                + " 'java -Djarmode=tools -jar FILE extract' and give the jar that this writes");
      }
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class") && !name.startsWith("META-INF/"))
          .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
          .toList();
    } catch (IOException e) {
      throw new StrategyException("cannot read %s as a jar: %s".formatted(jar, e.getMessage()), e);
    }
  }

  static String simpleName(String className) {
    return className.substring(
        Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
  }

  static LockStrategy construct(String className, ClassLoader loader) {
    try {
      Class<?> type = Class.forName(className, true, loader);
      if (!LockStrategy.class.isAssignableFrom(type)) {
        throw new StrategyException(className + " must implement " + LockStrategy.class.getName());
      }
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return (LockStrategy) constructor.newInstance();
    } catch (NoSuchMethodException | InstantiationException e) {
      throw new StrategyException(
          className
              + " must be a top-level or static class, not abstract, with a constructor"
              + " without arguments",
          e);
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      throw new StrategyException(
          "%s failed to start: %s"
              .formatted(className, Objects.requireNonNullElse(e.getCause(), e)),
          e);
    } catch (ReflectiveOperationException e) {
      throw new StrategyException("cannot load %s: %s".formatted(className, e), e);
    }
  }
}
