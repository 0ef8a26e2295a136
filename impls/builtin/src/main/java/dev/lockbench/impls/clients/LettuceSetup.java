package dev.lockbench.impls.clients;

import dev.lockbench.api.Endpoints;
import io.lettuce.core.RedisURI;
import io.lettuce.core.resource.ClientResources;
import io.lettuce.core.resource.DefaultEventLoopGroupProvider;
import io.netty.util.concurrent.DefaultEventExecutorGroup;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Lettuce's addresses and threads for one client. */
public final class LettuceSetup implements AutoCloseable {
  /** Jedis's default. With Lettuce's own 60 s, no trial could wait for a client to give up. */
  public static final Duration TIMEOUT = Duration.ofSeconds(2);

  private final Settings settings;
  private final ClientResources resources;

  public LettuceSetup(Settings settings) {
    this.settings = settings;
    this.resources = settings.light() ? oneThreadEach() : ClientResources.create();
  }

  /** Lettuce's own size settings stop at two threads. */
  private static ClientResources oneThreadEach() {
    return ClientResources.builder()
        .eventLoopGroupProvider(new DefaultEventLoopGroupProvider(1))
        .eventExecutorGroup(
            new DefaultEventExecutorGroup(1, new DefaultThreadFactory("lettuce-events", true)))
        .build();
  }

  public ClientResources resources() {
    return resources;
  }

  /** The first node, with its login. */
  public static RedisURI uri(Settings settings) {
    Endpoints redis = settings.redis();
    RedisURI.Builder uri = RedisURI.Builder.redis(redis.host(), redis.port());
    redis
        .password()
        .ifPresent(
            password ->
                redis
                    .username()
                    .ifPresentOrElse(
                        user -> uri.withAuthentication(user, password),
                        () -> uri.withPassword(password.toCharArray())));
    return uri.withSsl(settings.tls())
        .withDatabase(settings.database())
        .withTimeout(TIMEOUT)
        .build();
  }

  /** The threads end in the background. Lettuce leaves those that it was given to their owner. */
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Nothing depends on when they have ended.
  public void close() {
    resources.shutdown(0, 2, TimeUnit.SECONDS);
    if (settings.light()) {
      resources.eventLoopGroupProvider().shutdown(0, 2, TimeUnit.SECONDS);
      resources.eventExecutorGroup().shutdownGracefully(0, 2, TimeUnit.SECONDS);
    }
  }
}
