package dev.lockbench.fencedqueue;

import static dev.lockbench.fencedqueue.Rig.NAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.fencedqueue.Rig.Call;
import dev.lockbench.testbed.Layout;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FencedLockTest {
  @AutoClose private final Rig rig = new Rig(Rig.Library.JEDIS, Layout.SINGLE);
  private final FencedQueue client = rig.client();
  private final FencedLock lock = client.asLock(NAME);

  @Test
  void reentersThroughAnyViewAndFreesOnTheLastUnlock() throws Exception {
    assertThat(lock.tryLock()).isTrue();
    long token = lock.hold().token();

    assertThat(client.asLock(NAME).tryLock(0, TimeUnit.SECONDS)).isTrue();
    assertThat(lock.hold().token()).isEqualTo(token);
    lock.unlock();
    assertThat(rig.keyExists()).isTrue();
    lock.unlock();

    assertThat(rig.keyExists()).isFalse();
  }

  @Test
  void belongsToTheThreadThatLockedIt() throws Exception {
    assertThat(lock.tryLock()).isTrue();

    assertThat(Call.start(lock::tryLock).result()).isFalse();
    assertThatThrownBy(Call.start(Executors.callable(lock::unlock))::result)
        .hasCauseInstanceOf(IllegalMonitorStateException.class);
  }

  @Test
  void lockWaitsThroughAnInterruptAndKeepsIt() throws Exception {
    FencedHold first = client.acquire(NAME);
    Call<Boolean> waiter =
        Call.start(
            () -> {
              lock.lock();
              return Thread.interrupted();
            });

    waiter.onceBlocked().thread().interrupt();
    first.close();

    assertThat(waiter.result()).isTrue();
  }

  @Test
  void aLostLockIsNotEnteredAgain() {
    assertThat(lock.tryLock()).isTrue();
    client.close();

    assertThatThrownBy(lock::tryLock).isInstanceOf(LockLostException.class);
    assertThatThrownBy(lock::unlock).isInstanceOf(LockLostException.class);
    assertThatThrownBy(lock::hold).isInstanceOf(IllegalMonitorStateException.class);
  }
}
