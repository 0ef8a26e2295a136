package dev.lockbench.impls.clients;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Topology;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What the built-in strategies read from their {@link Endpoints}. */
public record Settings(Endpoints redis) {
  /** Whether many short-lived clients run at once. It may shrink pools and nothing else. */
  public boolean light() {
    return Boolean.parseBoolean(redis.params().get("lockbench.light"));
  }

  public boolean lettuce() {
    return choice("client", "jedis", "lettuce").equals("lettuce");
  }

  public boolean tls() {
    return "rediss".equals(redis.nodes().get(0).getScheme());
  }

  public int database() {
    String path = redis.nodes().get(0).getPath();
    return path.length() > 1 ? Integer.parseInt(path.substring(1)) : 0;
  }

  /** The param's value, which must be one of the choices; the first is the default. */
  public String choice(String name, String... choices) {
    String value = redis.params().getOrDefault(name, choices[0]);
    if (!List.of(choices).contains(value)) {
      throw new IllegalArgumentException(
          "--param %s=%s: use %s".formatted(name, value, String.join(" or ", choices)));
    }
    return value;
  }

  public Optional<Duration> millis(String name) {
    String value = redis.params().get(name);
    if (value != null && !value.matches("[1-9][0-9]{0,8}")) {
      throw new IllegalArgumentException(
          "--param %s=%s: give a whole number of milliseconds, at least 1".formatted(name, value));
    }
    return Optional.ofNullable(value).map(millis -> Duration.ofMillis(Long.parseLong(millis)));
  }

  /** The same settings for one node taken by itself. */
  public Settings alone(URI node) {
    return alone(node, redis.username(), redis.password());
  }

  /** Sentinels have no databases, and take either the master's login or none. */
  public Settings forSentinels() {
    URI sentinel = redis.nodes().get(0).resolve("/");
    Settings withoutLogin = alone(sentinel, Optional.empty(), Optional.empty());
    boolean needsLogin = redis.password().isPresent() && new JedisSetup(withoutLogin).needsLogin();
    return needsLogin ? alone(sentinel) : withoutLogin;
  }

  private Settings alone(URI node, Optional<String> username, Optional<String> password) {
    return new Settings(
        new Endpoints(
            Topology.SINGLE,
            List.of(node),
            username,
            password,
            Optional.empty(),
            redis.lease(),
            redis.params()));
  }
}
