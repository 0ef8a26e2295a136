package dev.lockbench.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.loader.isolation.ClassPath;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A user's {@code .java} file, compiled in memory. */
public final class SourceFile extends SimpleJavaFileObject {
  private static final int MAX_BYTES = 4 << 20;
  private static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([\\w.]+)\\s*;");

  private final Path file;
  private final String text;
  private final List<String> declared = new ArrayList<>();

  public SourceFile(Path file) {
    super(file.toUri(), Kind.SOURCE);
    this.file = file;
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new StrategyException(file + " is over 4 MB; compile it yourself and give the jar");
      }
      // javac takes a byte-order mark for an illegal character.
      text = new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
    } catch (AccessDeniedException e) {
      throw new StrategyException("cannot read " + file + ": permission denied", e);
    } catch (IOException e) {
      throw new StrategyException("cannot read %s: %s".formatted(file, e.getMessage()), e);
    }
  }

  /** The top of the file's source tree, where the classes and resources it uses are looked for. */
  Path root() {
    Path folder = file.toAbsolutePath().resolveSibling("").normalize();
    Matcher line = PACKAGE.matcher(text);
    if (!line.find()) {
      return folder;
    }
    Path packages = Path.of(line.group(1).replace('.', '/'));
    return folder.endsWith(packages)
        ? folder.resolve("../".repeat(packages.getNameCount())).normalize()
        : folder;
  }

  /** The bytes of each class by its name. Our own libraries come after {@code classpath}. */
  public Map<String, byte[]> compile(List<Path> classpath) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new StrategyException(
          "this Java has no compiler for %s; run lockbench on a JDK, or give it a jar"
              .formatted(file));
    }
    Map<String, byte[]> classes = new HashMap<>();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      files.setLocationFromPaths(
          StandardLocation.CLASS_PATH,
          Stream.concat(classpath.stream(), ClassPath.bundledEntries().stream()).toList());
      List<String> options = List.of("-proc:none", "-g", "-parameters", "-Xprefer:source");
      if (!javac
          .getTask(messages, into(classes, files), null, options, null, List.of(this))
          .call()) {
        throw new StrategyException(file + " does not compile:\n" + messages.toString().strip());
      }
    } catch (IOException e) {
      throw new StrategyException("cannot compile %s: %s".formatted(file, e.getMessage()), e);
    }
    return classes;
  }

  /** Once compiled, the classes of this file, without those of other files that it uses. */
  List<String> declared() {
    return declared;
  }

  private JavaFileManager into(Map<String, byte[]> classes, JavaFileManager files) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String className, Kind kind, FileObject sibling) {
        if (SourceFile.this.equals(sibling)) {
          declared.add(className);
        }
        return new SimpleJavaFileObject(file.toUri(), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(className, toByteArray());
              }
            };
          }
        };
      }
    };
  }

  @Override
  public String getName() {
    return file.toString();
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** As with {@code java File.java}, a public class need not be named after its file. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return !simpleName.equals("module-info") && !simpleName.equals("package-info");
  }
}
