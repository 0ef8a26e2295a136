package dev.lockbench.fencedqueue;

import static dev.lockbench.fencedqueue.Rig.KEY;
import static dev.lockbench.fencedqueue.Rig.NAME;
import static dev.lockbench.fencedqueue.Rig.PATIENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.fencedqueue.Rig.Call;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class QueueingTest extends WithEachLibrary {
  @Test
  void aFreeLockTakesOneRequestToGetAndOneToReleaseAndLeavesNoKey() throws Exception {
    var tap = new Wiretap();
    FencedHold hold = rig.client(rig.link(tap), PATIENT).acquire(NAME);
    assertThat(hold.remaining()).isPositive().isLessThan(Rig.LONG);
    assertThat(rig.client().tryAcquire(NAME, Duration.ZERO)).isEmpty();

    hold.close();
    hold.close();

    assertThat(tap.ops).containsExactly("queue", "release");
    assertThat(hold.remaining()).isZero();
    assertThat(rig.keyExists()).isFalse();
  }

  @Test
  void processesGetTheLockInTheOrderTheyAsked() throws Exception {
    FencedHold first = rig.client().acquire(NAME);
    List<Call<Long>> waiters = new ArrayList<>();
    for (int i = 1; i <= 4; i++) {
      FencedQueue client = rig.client();
      waiters.add(Call.start(() -> tokenOfOneHold(client)));
      rig.awaitWaiters(i);
    }

    first.close();

    assertThat(tokens(first, waiters)).isSorted().doesNotHaveDuplicates();
    assertThat(rig.keyExists()).isFalse();
  }

  @Test
  void threadsPassTheLockAmongThemselvesOnlyAsOftenAsAllowed() throws Exception {
    var tap = new Wiretap();
    FencedQueue local = rig.client(rig.link(tap), PATIENT.withLocalHandOffs(2));
    FencedQueue other = rig.client();
    FencedHold first = local.acquire(NAME);
    Call<Long> outsider = Call.start(() -> tokenOfOneHold(other));
    rig.awaitWaiters(1);
    List<Call<Long>> order = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      order.add(Call.start(() -> tokenOfOneHold(local)).onceBlocked());
    }
    order.add(2, outsider);
    assertThat(tap.ops).containsExactly("queue");

    first.close();

    List<Long> tokens = tokens(first, order);
    assertThat(tokens).isSorted().doesNotHaveDuplicates();
    assertThat(tokens).startsWith(first.token(), first.token() + 1, first.token() + 2);
  }

  @Test
  void aThreadThatWantsAnotherLeaseGetsItFromRedis() throws Exception {
    FencedQueue client = rig.client();
    FencedHold first = client.acquire(NAME);
    var next = Call.start(() -> client.tryAcquire(NAME, Rig.LONG, Duration.ofHours(1)));
    next.onceBlocked();

    first.close();

    assertThat(next.result().orElseThrow().remaining()).isGreaterThan(Rig.LONG);
    assertThat(rig.master().<Long>call(redis -> redis.pttl(KEY)))
        .isGreaterThan(Rig.LONG.toMillis());
  }

  @Test
  void waitersWhoseWaitEndedKeepNothing() throws Exception {
    FencedQueue client = rig.client();
    FencedHold hold = client.acquire(NAME);

    assertThat(client.tryAcquire(NAME, Duration.ofMillis(20))).isEmpty();
    assertThat(rig.client().tryAcquire(NAME, Duration.ofMillis(50))).isEmpty();
    hold.close();

    assertThat(rig.keyExists()).isFalse();
  }

  @Test
  void anInterruptedWaiterLeavesTheQueue() throws Exception {
    FencedHold hold = rig.client().acquire(NAME);
    FencedQueue client = rig.client();
    Call<FencedHold> inRedis = Call.start(() -> client.acquire(NAME));
    rig.awaitWaiters(1);
    Call<FencedHold> behindIt = Call.start(() -> client.acquire(NAME)).onceBlocked();

    for (Call<FencedHold> waiter : List.of(behindIt, inRedis)) {
      waiter.thread().interrupt();
      assertThatThrownBy(waiter::result).hasCauseInstanceOf(InterruptedException.class);
    }

    rig.awaitWaiters(0);
    hold.close();
    Rig.await(() -> !rig.keyExists());
  }

  @Test
  void anInterruptedThreadCanRelease() throws Exception {
    FencedHold hold = rig.client().acquire(NAME);

    Thread.currentThread().interrupt();
    hold.close();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(rig.keyExists()).isFalse();
  }

  @Test
  void closingTheClientEndsItsWaitersAndLeavesHeldLocksToExpire() throws Exception {
    FencedQueue client = rig.client();
    rig.client().acquire(NAME);
    FencedHold other = client.acquire("other");
    var lost = new AtomicBoolean();
    other.onLost(() -> lost.set(true));
    Call<FencedHold> inRedis = Call.start(() -> client.acquire(NAME));
    rig.awaitWaiters(1);
    Call<FencedHold> local = Call.start(() -> client.acquire("other")).onceBlocked();

    client.close();

    for (Call<FencedHold> waiter : List.of(inRedis, local)) {
      assertThatThrownBy(waiter::result).hasMessageContaining("closed");
    }
    Rig.await(lost::get);
    assertThat(rig.client().tryAcquire("other", Duration.ZERO)).isEmpty();
  }

  private static long tokenOfOneHold(FencedQueue client) throws InterruptedException {
    try (FencedHold hold = client.acquire(NAME)) {
      return hold.token();
    }
  }

  private static List<Long> tokens(FencedHold first, List<Call<Long>> others) throws Exception {
    List<Long> tokens = new ArrayList<>(List.of(first.token()));
    for (Call<Long> other : others) {
      tokens.add(other.result());
    }
    return tokens;
  }
}
