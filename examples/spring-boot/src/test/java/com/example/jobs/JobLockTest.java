package com.example.jobs;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Traits;
import dev.lockbench.junit.LockTests;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;

class JobLockTest {
  @TestFactory
  Stream<DynamicTest> survivesFaults() {
    return LockTests.of(JobLockStrategy.class).stream();
  }

  static class JobLockStrategy implements LockStrategy {
    @Override
    public Traits traits() {
      return Traits.defaults().withFixedLease(JobLock.LEASE).withoutWaiting();
    }

    @Override
    public LockClient connect(Endpoints redis) {
      // Lettuce's default timeout of a minute is longer than a trial waits for a client to give up.
      var connections =
          new LettuceConnectionFactory(
              new RedisStandaloneConfiguration(redis.host(), redis.port()),
              LettuceClientConfiguration.builder().commandTimeout(Duration.ofSeconds(2)).build());
      connections.start();
      JobLock lock = new JobLock(new StringRedisTemplate(connections));
      return new LockClient() {
        @Override
        public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait) {
          return lock.tryLock(key).map(ticket -> () -> lock.unlock(key, ticket));
        }

        @Override
        public void close() {
          connections.destroy();
        }
      };
    }
  }
}
