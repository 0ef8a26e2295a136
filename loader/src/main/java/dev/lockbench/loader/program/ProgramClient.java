package dev.lockbench.loader.program;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** Turns calls on a lock into requests to a program, one at a time. */
final class ProgramClient implements LockClient {
  private final Program program;
  private final Greeting greeting;
  private final Patience patience;

  ProgramClient(Program program, Greeting greeting, Patience patience) {
    this.program = program;
    this.greeting = greeting;
    this.patience = patience;
  }

  void connect(Endpoints redis) throws IOException {
    ObjectNode request = request("connect");
    ArrayNode nodes = request.putArray("nodes");
    redis.uris().forEach(node -> nodes.add(node.toString()));
    request.put("topology", redis.topology().label()).put("leaseMs", redis.lease().toMillis());
    redis.username().ifPresent(name -> request.put("username", name));
    redis.password().ifPresent(password -> request.put("password", password));
    redis.masterName().ifPresent(name -> request.put("masterName", name));
    redis.params().forEach(request.putObject("params")::put);
    program.hide(Secrets.of(redis));
    if (!ask(request, Duration.ZERO).path("ok").asBoolean()) {
      throw new IOException("the program could not connect");
    }
  }

  @Override
  public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) throws IOException {
    ObjectNode request =
        request("acquire")
            .put("key", key)
            .put("leaseMs", lease.toMillis())
            .put("waitMs", wait.toMillis());
    long asked = System.nanoTime();
    JsonNode reply = ask(request, wait);
    if (!reply.path("ok").asBoolean()) {
      return Optional.empty();
    }
    return Optional.of(new ProgramHold(key, token(reply), asked, remainingIn(reply)));
  }

  @Override
  public void close() {
    program.close();
  }

  private static ObjectNode request(String op) {
    return Program.JSON.createObjectNode().put("op", op);
  }

  private synchronized JsonNode ask(ObjectNode request, Duration wait) throws IOException {
    String op = request.path("op").asText();
    JsonNode reply = program.ask(request, patience.with(op).plus(wait));
    patience.wasAnswered(op);
    return reply;
  }

  private OptionalLong token(JsonNode reply) {
    JsonNode token = reply.path("token");
    if (token.canConvertToExactIntegral() && token.canConvertToLong()) {
      return OptionalLong.of(token.asLong());
    }
    if (reply.hasNonNull("token") || greeting.traits().tokens()) {
      throw program.misbehaved("granted a lock whose \"token\" is not a 64-bit whole number");
    }
    return OptionalLong.empty();
  }

  private Optional<Duration> remainingIn(JsonNode reply) {
    if (!reply.hasNonNull("remainingMs")) {
      return Optional.empty();
    }
    if (!reply.path("remainingMs").canConvertToLong()) {
      throw program.misbehaved("sent a \"remainingMs\" that is not a number");
    }
    return Optional.of(Duration.ofMillis(reply.path("remainingMs").asLong()));
  }

  private final class ProgramHold implements Hold {
    private final String key;
    private final OptionalLong token;
    private final long asked;
    private final Optional<Duration> stated;

    ProgramHold(String key, OptionalLong token, long asked, Optional<Duration> stated) {
      this.key = key;
      this.token = token;
      this.asked = asked;
      this.stated = stated;
    }

    @Override
    public void release() throws IOException {
      ask(request("release").put("key", key), Duration.ZERO);
    }

    @Override
    public OptionalLong token() {
      return token;
    }

    /**
     * What a grant stated counts from before its request, since the program may have meant that.
     */
    @Override
    public Optional<Duration> remaining() {
      Optional<Duration> left =
          greeting.answersRemaining()
              ? Optional.of(askRemaining())
              : stated.map(validity -> validity.minusNanos(System.nanoTime() - asked));
      return left.map(time -> time.isNegative() ? Duration.ZERO : time);
    }

    private Duration askRemaining() {
      try {
        JsonNode reply = ask(request("remaining").put("key", key), Duration.ZERO);
        if (!reply.path("ok").asBoolean()) {
          return Duration.ZERO;
        }
        return remainingIn(reply)
            .orElseThrow(() -> program.misbehaved("replied to remaining without \"remainingMs\""));
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    }
  }
}
