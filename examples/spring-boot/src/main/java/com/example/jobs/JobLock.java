package com.example.jobs;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/** Keeps two instances from running the same job at once. It has one lease and never waits. */
@Component
public class JobLock {
  public static final Duration LEASE = Duration.ofSeconds(3);
  private static final RedisScript<Long> UNLOCK =
      RedisScript.of(
          "if redis.call('GET', KEYS[1]) == ARGV[1] then return redis.call('DEL', KEYS[1]) end return 0",
          Long.class);

  private final StringRedisTemplate redis;

  public JobLock(StringRedisTemplate redis) {
    this.redis = redis;
  }

  /** The ticket to unlock with, if the job was free. */
  public Optional<String> tryLock(String job) {
    String ticket = UUID.randomUUID().toString();
    Boolean granted = redis.opsForValue().setIfAbsent("jobs:" + job, ticket, LEASE);
    return Boolean.TRUE.equals(granted) ? Optional.of(ticket) : Optional.empty();
  }

  public void unlock(String job, String ticket) {
    redis.execute(UNLOCK, List.of("jobs:" + job), ticket);
  }
}
