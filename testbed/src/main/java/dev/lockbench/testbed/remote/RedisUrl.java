package dev.lockbench.testbed.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.testbed.TestbedException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One URL as the user gave it. No message quotes it, since a mistyped one may have its password
 * anywhere.
 *
 * @param address {@code redis[s]://host:port[/db]}
 * @param masterName which of a Sentinel's masters is meant
 */
record RedisUrl(URI address, Login login, Optional<String> masterName) {
  private static final int DEFAULT_PORT = 6379;

  /** The credentials reach to the last @, as people paste passwords without escaping them. */
  private static final Pattern FORM =
      Pattern.compile(
          "(?is)(?<scheme>rediss?)://(?:(?<credentials>.*)@)?(?<host>[\\w.-]+|\\[[0-9a-f:.]+])(?::(?<port>\\d{1,5}))?(?:/(?<database>\\d{1,9})?)?(?:\\?master=(?<master>[^&]+))?");

  static List<RedisUrl> parseAll(String urls, Optional<String> fallbackPassword) {
    return Stream.of(urls.split("(?i),(?=\\s*rediss?://)"))
        .map(url -> parse(url.strip(), fallbackPassword))
        .toList();
  }

  private static RedisUrl parse(String url, Optional<String> fallbackPassword) {
    Matcher parts = FORM.matcher(url);
    if (!parts.matches()) {
      throw malformed();
    }
    int port = parts.group("port") == null ? DEFAULT_PORT : Integer.parseInt(parts.group("port"));
    if (port < 1 || port > 65_535) {
      throw malformed();
    }
    int database = Integer.parseInt(Objects.requireNonNullElse(parts.group("database"), "0"));
    return new RedisUrl(
        address(
            parts.group("scheme").toLowerCase(Locale.ROOT),
            parts.group("host"),
            port,
            database == 0 ? "" : "/" + database),
        login(parts.group("credentials"), fallbackPassword),
        Optional.ofNullable(parts.group("master")).map(RedisUrl::decoded));
  }

  static URI address(String scheme, String host, int port, String path) {
    try {
      return new URI(scheme, null, host, port, path, null, null);
    } catch (URISyntaxException e) {
      throw new TestbedException(
          "Java's Redis clients cannot use a host name of that form, such as one with an underscore: give the IP address");
    }
  }

  /** A lone word is the password, as for redis-cli, unless that is given another way. */
  private static Login login(@Nullable String credentials, Optional<String> fallbackPassword) {
    String[] words = Objects.requireNonNullElse(credentials, "").split(":", 2);
    if (words.length == 1 && fallbackPassword.isEmpty()) {
      return new Login(Optional.empty(), given(words[0]));
    }
    Optional<String> password =
        words.length == 1 ? fallbackPassword : given(words[1]).or(() -> fallbackPassword);
    if (password.isEmpty() && !words[0].isEmpty()) {
      throw new TestbedException(
          "the Redis URL has a user and no password: add it after the colon");
    }
    return new Login(given(words[0]), password);
  }

  private static Optional<String> given(String word) {
    return word.isEmpty() ? Optional.empty() : Optional.of(decoded(word));
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      throw new TestbedException("the Redis URL has a stray %: write it as %25");
    }
  }

  private static TestbedException malformed() {
    return new TestbedException(
        "a Redis URL must look like redis[s]://[[user]:password@]host[:port][/database][?master=name]");
  }
}
