package dev.lockbench.impls.clients;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;

/** The libraries under test. Versions come from files that survive repackaging into one jar. */
public enum Library {
  JEDIS("Jedis", "maven/redis.clients/jedis/pom.properties"),
  LETTUCE("Lettuce", "maven/io.lettuce/lettuce-core/pom.properties"),
  REDISSON("Redisson", "maven/org.redisson/redisson/pom.properties"),
  SHEDLOCK(
      "ShedLock", "maven/net.javacrumbs.shedlock/shedlock-provider-redis-jedis4/pom.properties"),
  /** Spring's jars state their version in the manifest alone, so our build writes it down. */
  SPRING_INTEGRATION("Spring Integration", "lockbench/spring-integration.properties");

  private final String title;
  private final String versionFile;

  Library(String title, String versionFile) {
    this.title = title;
    this.versionFile = "/META-INF/" + versionFile;
  }

  /** Such as {@code Jedis 8.0.2}. */
  public String nameAndVersion() {
    try (InputStream in = Library.class.getResourceAsStream(versionFile)) {
      var properties = new Properties();
      properties.load(Objects.requireNonNull(in, versionFile));
      return title + " " + properties.getProperty("version");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
