package dev.lockbench.loader.isolation;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A library whose version belongs in a verdict.
 *
 * @param folder what the paths of its classes start with
 * @param marker a class that every version has
 * @param coordinates its Maven group and artifact, joined by a slash
 */
record ClientLibrary(String name, String folder, String marker, String coordinates) {
  static final List<ClientLibrary> KNOWN =
      Table.lines("client-libraries.tsv").stream()
          .map(line -> line.split("\t", -1))
          .map(row -> new ClientLibrary(row[0], row[1], row[1] + row[2], row[3]))
          .toList();

  boolean has(String className) {
    return ClassPath.fileOf(className).startsWith(folder);
  }

  /** Its name with the version that Maven recorded in the jar, or else in the jar's name. */
  String describe(ClassPath path) {
    String version =
        path.findBeside(this, "META-INF/maven/" + coordinates + "/pom.properties")
            .map(ClientLibrary::recordedVersion)
            .or(() -> path.find(marker).flatMap(this::versionInName))
            .orElse("of unknown version");
    return name + " " + version + (path.brought().contains(this) ? "" : " (lockbench's own copy)");
  }

  private static String recordedVersion(URL file) {
    try {
      Properties pom = new Properties();
      pom.load(new ByteArrayInputStream(ClassPath.read(file)));
      return pom.getProperty("version");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Optional<String> versionInName(URL file) {
    String artifact = coordinates.substring(coordinates.indexOf('/'));
    Matcher jar = Pattern.compile(artifact + "-(\\d[^/]*)\\.jar!").matcher(file.toString());
    return jar.find() ? Optional.of(jar.group(1)) : Optional.empty();
  }
}
