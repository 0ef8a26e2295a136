package dev.lockbench.linearizability.interop;

import clojure.lang.Compiler.CompilerException;
import dev.lockbench.linearizability.model.Model;
import java.nio.file.Path;

/** Loads a model from a {@code .clj} file. */
public final class ClojureModel {
  private ClojureModel() {}

  /** Runs the file, whose last form is the model. */
  public static Model<?> load(Path file, ClojureRuntime clojure) {
    try {
      return clojure.run(
          () ->
              (Model<?>) clojure.function("lockbench.model", "from-file").invoke(file.toString()));
    } catch (Exception e) { // Clojure throws checked exceptions without declaring them.
      String line = e instanceof CompilerException failure ? ":" + failure.line : "";
      throw new IllegalArgumentException(file + line + ": " + ClojureRuntime.rootCause(e), e);
    }
  }
}
