package dev.lockbench.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class ShadedJarIT {
  @Test
  void nothingInTheJarCanClashWithAUsersLibraries() throws IOException {
    try (ZipFile jar = new ZipFile(System.getProperty("shaded.jar"))) {
      assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .contains("dev/lockbench/shaded/redis/clients/jedis/Jedis.class")
          .filteredOn(name -> !name.matches("(META-INF/(services|maven)/)?dev[./]lockbench[./].*"))
          .allMatch(name -> name.matches("(?i)META-INF/(MANIFEST.MF|[^/]*(LICENSE|NOTICE)[^/]*)"));
    }
  }
}
