package dev.lockbench.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.StampedLock;
import org.junit.jupiter.api.Test;

class JavaLocksTest {
  @Test
  void aHoldIsTheLockUntilItIsReleased() throws Exception {
    Lock notReentrant = new StampedLock().asWriteLock();
    AtomicBoolean closed = new AtomicBoolean();
    Duration lease = Duration.ofSeconds(1);
    try (LockClient client = new JavaLocks((key, asked) -> notReentrant, () -> closed.set(true))) {
      Hold hold = client.tryAcquire("k", lease, Duration.ZERO).orElseThrow();
      assertThat(client.tryAcquire("k", lease, Duration.ZERO)).isEmpty();
      assertThat(client.tryAcquire("k", lease, Duration.ofMillis(1))).isEmpty();
      hold.release();
      assertThat(client.tryAcquire("k", lease, Duration.ofMillis(1))).isPresent();
    }
    assertThat(closed).isTrue();
  }
}
