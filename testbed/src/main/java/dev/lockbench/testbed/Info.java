package dev.lockbench.testbed;

import java.util.Map;
import java.util.stream.Collectors;
import redis.clients.jedis.Jedis;

/** The {@code name:value} lines of an INFO reply. */
public record Info(Map<String, String> fields) {
  public static Info of(Jedis redis, String section) {
    return new Info(
        redis
            .info(section)
            .lines()
            .map(line -> line.split(":", 2))
            .filter(pair -> pair.length == 2)
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, later) -> first)));
  }

  /** The field's value; empty if the server has no such field. */
  public String get(String name) {
    return fields.getOrDefault(name, "");
  }

  /** Such as "Redis 7.0.15", from the server section. */
  public String product() {
    return get("valkey_version").isEmpty()
        ? "Redis " + get("redis_version")
        : "Valkey " + get("valkey_version");
  }
}
