package dev.lockbench.linearizability.interop;

import clojure.java.api.Clojure;
import clojure.lang.IFn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Clojure with more on its class path. Make one for each class path, because a namespace, once
 * loaded, stays for the life of the JVM with the classes of the runtime that loaded it.
 */
public final class ClojureRuntime {
  private final ClassLoader loader;

  public ClojureRuntime(List<Path> classpath) {
    List<URL> urls = new ArrayList<>();
    try {
      for (Path entry : classpath) {
        urls.add(entry.toUri().toURL());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    loader = new URLClassLoader(urls.toArray(URL[]::new), ClojureRuntime.class.getClassLoader());
  }

  IFn function(String namespace, String name) {
    return run(
        () -> {
          Clojure.var("clojure.core", "requiring-resolve")
              .invoke(Clojure.read(namespace + "/" + name));
          return Clojure.var(namespace, name);
        });
  }

  /** Clojure finds code through the thread's context class loader. */
  <T> T run(Supplier<T> action) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return action.get();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  /** Clojure wraps a failure once for each file that was being loaded. */
  static String rootCause(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    return String.valueOf(root.getMessage()).lines().findFirst().orElse(root.toString());
  }
}
