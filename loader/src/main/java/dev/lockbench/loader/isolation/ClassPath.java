package dev.lockbench.loader.isolation;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;

/**
 * Where a strategy's files are found: on the user's class path first, then among the libraries that
 * come with lockbench. A client library that the user brings hides all of ours, so that two
 * versions never mix.
 */
public final class ClassPath {
  private final URLClassLoader users;
  private final URLClassLoader bundled = finder(bundledEntries());
  private final List<ClientLibrary> brought;

  ClassPath(List<Path> entries) {
    users = finder(entries);
    brought =
        ClientLibrary.KNOWN.stream()
            .filter(library -> users.findResource(library.marker()) != null)
            .toList();
  }

  /** The class path of lockbench itself. */
  public static List<Path> bundledEntries() {
    return entriesOf(ClassPath.class.getClassLoader());
  }

  /** What a loader and its parents read, in the order in which they look. */
  public static List<Path> entriesOf(ClassLoader loader) {
    List<Path> entries = new ArrayList<>();
    for (ClassLoader next = loader; next != null; next = next.getParent()) {
      if (next instanceof URLClassLoader urls) {
        entries.addAll(
            0,
            Arrays.stream(urls.getURLs()).map(url -> Path.of(URI.create(url.toString()))).toList());
      } else if (next.equals(ClassLoader.getSystemClassLoader())) {
        entries.addAll(
            0,
            Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList());
      }
    }
    return entries;
  }

  /** The client libraries on the user's own class path. */
  List<ClientLibrary> brought() {
    return brought;
  }

  Optional<URL> find(String resource) {
    URL found = users.findResource(resource);
    return Optional.ofNullable(
        found != null || isHidden(resource) ? found : bundled.findResource(resource));
  }

  /** The copy that belongs to a library, which is the user's or else ours. */
  Optional<URL> findBeside(ClientLibrary library, String resource) {
    return Optional.ofNullable(
        (brought.contains(library) ? users : bundled).findResource(resource));
  }

  Enumeration<URL> findAll(String resource) throws IOException {
    Enumeration<URL> found = users.findResources(resource);
    if (found.hasMoreElements()) {
      return found;
    }
    return isHidden(resource) ? Collections.emptyEnumeration() : bundled.findResources(resource);
  }

  private boolean isHidden(String resource) {
    for (ClientLibrary library : brought) {
      if (resource.startsWith(library.folder())) {
        return true;
      }
    }
    return false;
  }

  static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }

  static byte[] read(URL file) {
    try (InputStream in = file.openStream()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static URLClassLoader finder(List<Path> entries) {
    try {
      URL[] urls = new URL[entries.size()];
      for (int i = 0; i < urls.length; i++) {
        urls[i] = entries.get(i).toUri().toURL();
      }
      return new URLClassLoader(urls, null);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
