package dev.lockbench.loader.isolation;

import dev.lockbench.api.LockStrategy;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.SecureClassLoader;
import java.time.Instant;
import java.util.Enumeration;
import java.util.function.UnaryOperator;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** Loads the libraries that a strategy's machines share. Their calls go by the calling thread. */
final class LibraryLoader extends SecureClassLoader implements Surroundings {
  static {
    registerAsParallelCapable();
  }

  private final ClassPath path;
  private final UnaryOperator<byte[]> rewrite;
  private final CurrentMachine current;

  LibraryLoader(ClassPath path, UnaryOperator<byte[]> rewrite, CurrentMachine current) {
    super("libraries", getPlatformClassLoader());
    this.path = path;
    this.rewrite = rewrite;
    this.current = current;
  }

  @Override
  public Instant now() {
    Machine machine = current.get();
    return machine == null ? Instant.now() : machine.clock().readInLibrary();
  }

  @Override
  public long pid() {
    Machine machine = current.get();
    return machine == null ? ProcessHandle.current().pid() : machine.pid();
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (OwnClasses.isContract(name)) {
      return Class.forName(name, false, LockStrategy.class.getClassLoader());
    }
    if (CallSites.isTarget(name)) {
      byte[] bytes = CallSites.targetBytes();
      return defineClass(name, bytes, 0, bytes.length);
    }
    URL file =
        path.find(ClassPath.fileOf(name)).orElseThrow(() -> new ClassNotFoundException(name));
    try {
      URL origin = file;
      if (file.openConnection() instanceof JarURLConnection jar) {
        origin = jar.getJarFileURL();
        describePackage(name.substring(0, Math.max(0, name.lastIndexOf('.'))), jar);
      }
      byte[] bytes = rewrite.apply(ClassPath.read(file));
      return defineClass(name, bytes, 0, bytes.length, new CodeSource(origin, (CodeSigner[]) null));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  /** Libraries ask their package for their own version. */
  private synchronized void describePackage(String name, JarURLConnection jar) throws IOException {
    if (getDefinedPackage(name) == null) {
      Manifest manifest = jar.getManifest();
      Attributes about = manifest == null ? new Attributes() : manifest.getMainAttributes();
      String title = about.getValue(Attributes.Name.IMPLEMENTATION_TITLE);
      String version = about.getValue(Attributes.Name.IMPLEMENTATION_VERSION);
      definePackage(name, null, null, null, title, version, null, null);
    }
  }

  @Override
  protected @Nullable URL findResource(String name) {
    return path.find(name).orElse(null);
  }

  @Override
  protected Enumeration<URL> findResources(String name) throws IOException {
    return path.findAll(name);
  }
}
