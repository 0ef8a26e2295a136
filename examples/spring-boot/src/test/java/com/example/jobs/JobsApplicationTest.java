package com.example.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

@SpringBootTest
class JobsApplicationTest {
  @Test
  void startsAsBeforeWithLockbenchOnTheClassPath(@Autowired RedisConnectionFactory connections) {
    assertThat(connections).isInstanceOf(LettuceConnectionFactory.class);
  }
}
