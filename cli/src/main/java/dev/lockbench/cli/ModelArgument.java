package dev.lockbench.cli;

import dev.lockbench.linearizability.Models;
import dev.lockbench.linearizability.interop.ClojureModel;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.loader.SourceFile;
import dev.lockbench.loader.Spelling;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds the model that {@code --model} names: a built-in one, or one in a Java or Clojure file. */
final class ModelArgument {
  private static final class CompiledClasses extends ClassLoader {
    private final Map<String, byte[]> classes;

    CompiledClasses(Map<String, byte[]> classes) {
      super(Model.class.getClassLoader());
      this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  private ModelArgument() {}

  static Model<?> resolve(String argument, KnossosOptions knossos) {
    if (argument.endsWith(".java") || argument.endsWith(".clj")) {
      Path file = Path.of(argument);
      if (!Files.isRegularFile(file)) {
        throw new IllegalArgumentException("--model names " + file + ", which does not exist");
      }
      return argument.endsWith(".clj") ? ClojureModel.load(file, knossos.clojure()) : compile(file);
    }
    Model<?> builtIn = Models.byName().get(argument);
    if (builtIn == null) {
      Set<String> names = Models.byName().keySet();
      String fix =
          Spelling.nearest(argument, names)
              .map(name -> "did you mean " + name + "?")
              .orElse("use " + String.join(", ", names) + ", or a .java or .clj file");
      throw new IllegalArgumentException("there is no model '" + argument + "'; " + fix);
    }
    return builtIn;
  }

  private static Model<?> compile(Path file) {
    Map<String, byte[]> classes = new SourceFile(file).compile(List.of());
    ClassLoader loader = new CompiledClasses(classes);
    try {
      List<Class<?>> models = new ArrayList<>();
      for (String name : classes.keySet()) {
        Class<?> type = loader.loadClass(name);
        if (Model.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
          models.add(type);
        }
      }
      if (models.size() != 1) {
        throw new IllegalArgumentException(
            "%s must have one class that implements %s, but has %d"
                .formatted(file, Model.class.getName(), models.size()));
      }
      Constructor<?> constructor = models.get(0).getDeclaredConstructor();
      constructor.setAccessible(true);
      return (Model<?>) constructor.newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new IllegalArgumentException(
          "%s: the model needs a working constructor without arguments: %s"
              .formatted(file, Objects.requireNonNullElse(e.getCause(), e)),
          e);
    }
  }
}
