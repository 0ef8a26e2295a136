package dev.lockbench.fencedqueue;

import static dev.lockbench.fencedqueue.Rig.KEY;
import static dev.lockbench.fencedqueue.Rig.NAME;
import static dev.lockbench.fencedqueue.Rig.PATIENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.fencedqueue.Rig.Call;
import dev.lockbench.testbed.proxy.Fate;
import dev.lockbench.testbed.proxy.Link;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

class FaultTest extends WithEachLibrary {
  private final Wiretap tap = new Wiretap();
  private Link link;

  @BeforeEach
  void loadScript() {
    link = rig.link(tap);
    rig.master().run(redis -> redis.scriptLoad(LockScript.SOURCE));
  }

  @Test
  void lostRepliesAreRetriedAndOneReleaseFreesTheLock() throws Exception {
    tap.nextReply.put("try", Fate.Plain.CUT);
    tap.nextReply.put("bury", Fate.Plain.CUT);

    FencedHold hold = rig.client(link, PATIENT).tryAcquire(NAME, Duration.ZERO).orElseThrow();

    assertThatThrownBy(hold::close)
        .isInstanceOf(RedisUnavailableException.class)
        .hasMessageContaining("is released");
    assertThat(tap.ops).containsExactly("try", "try", "bury", "bury");
    assertThat(rig.client().tryAcquire(NAME, Duration.ZERO)).isPresent();
  }

  @Test
  void aRequestThatArrivesAfterTheReleaseTakesNothing() throws Exception {
    tap.nextRequest.put("queue", Fate.Plain.HOLD);
    FencedQueue client = rig.client(link, PATIENT.withTimeout(Duration.ofMillis(300)));
    closeOnceRedisConfirms(client.acquire(NAME));
    rig.master().run(Jedis::configResetStat);

    link.heal();

    Rig.await(() -> rig.master().call(redis -> redis.info("commandstats")).contains("evalsha"));
    assertThat(rig.client().tryAcquire(NAME, Duration.ZERO)).isPresent();
  }

  /** On a slow machine the release may outlast its call. */
  private void closeOnceRedisConfirms(FencedHold hold) {
    try {
      hold.close();
    } catch (RedisUnavailableException slow) {
      Rig.await(() -> rig.master().call(redis -> redis.get(KEY)).startsWith("|"));
    }
  }

  @Test
  void passingErrorsAndFlushedScriptsAreRetried() throws Exception {
    FencedQueue client = rig.client(link, PATIENT);
    for (String error : List.of("BUSY script", "READONLY replica", "OOM full", "LOADING data")) {
      tap.nextRequest.put("try", new Fate.Refuse(error));
      tap.nextRequest.put("release", new Fate.Refuse(error));
      FencedHold hold = client.tryAcquire(NAME, Duration.ZERO).orElseThrow();
      rig.master().run(Jedis::scriptFlush);
      hold.close();

      assertThat(tap.nextRequest).isEmpty();
      assertThat(rig.keyExists()).isFalse();
    }
  }

  @Test
  void aLostMessageOnlyDelaysTheWaiter() throws Exception {
    FencedHold first = rig.client().acquire(NAME);
    FencedQueue client = rig.client(link, PATIENT);
    Call<FencedHold> waiter = Call.start(() -> client.acquire(NAME));
    rig.awaitWaiters(1);
    tap.nextReply.put(Wiretap.MESSAGE, Fate.Plain.DROP);

    first.close();

    assertThat(waiter.result().token()).isGreaterThan(first.token());
  }

  @Test
  void aWaiterThatFellSilentCostsFarLessThanItsLease() throws Exception {
    FencedHold first = rig.client().acquire(NAME);
    FencedQueue silent = rig.client(link, PATIENT);
    Call.start(() -> silent.acquire(NAME));
    rig.awaitWaiters(1);
    link.silence(link.allNodes());
    FencedQueue next = rig.client();
    assertThat(next.tryAcquire(NAME, Duration.ofMillis(100))).isEmpty();

    first.close();

    assertThat(next.tryAcquire(NAME, Rig.LONG.dividedBy(2))).isPresent();
  }

  @Test
  void aCallEndsWhenRedisIsSilentAndCleansUpLater() throws Exception {
    FencedQueue client = rig.client(link, PATIENT.withTimeout(Duration.ofMillis(200)));
    link.silence(link.allNodes());

    assertThatThrownBy(() -> client.tryAcquire(NAME, Duration.ofMillis(10)))
        .isInstanceOf(RedisUnavailableException.class)
        .hasMessageContaining(KEY);
    link.heal();

    assertThat(rig.client().tryAcquire(NAME, Rig.LONG.dividedBy(2))).isPresent();
  }

  @Test
  void closingTheClientEndsAWaitThroughAnOutage() throws Exception {
    FencedQueue client = rig.client(link, PATIENT);
    link.takeDown(link.allNodes());
    Call<FencedHold> waiter = Call.start(() -> client.acquire(NAME)).onceBlocked();

    client.close();

    assertThatThrownBy(waiter::result).hasMessageContaining("closed");
  }

  @Test
  void aLiveHolderKeepsTheLockPastItsLeaseThroughALostRenewal() throws Exception {
    Duration lease = Duration.ofSeconds(3);
    tap.nextRequest.put("renew", Fate.Plain.CUT);
    FencedHold hold = rig.client(link, PATIENT.withLease(lease)).acquire(NAME);

    assertThat(rig.client().tryAcquire(NAME, lease.plusMillis(200))).isEmpty();

    assertThat(hold.remaining()).isPositive();
    hold.close();
  }

  @Test
  void aHolderThatCannotRenewIsToldAndStaysLost() throws Exception {
    FencedQueue client = rig.client(link, PATIENT.withLease(Duration.ofMillis(400)));
    FencedHold hold = client.acquire(NAME);
    var lost = new AtomicBoolean();
    hold.onLost(() -> lost.set(true));
    link.silence(link.allNodes());

    FencedHold successor = rig.client().acquire(NAME);

    assertThat(hold.remaining()).isZero();
    Rig.await(lost::get);
    link.heal();
    assertThatThrownBy(hold::close).isInstanceOf(LockLostException.class);
    assertThat(client.tryAcquire(NAME, Duration.ZERO, Rig.LONG)).isEmpty();
    successor.close();
  }

  @Test
  void aReleaseAfterARestartDoesNotPassForAHoldThatLasted() throws Exception {
    FencedHold hold = rig.client().acquire(NAME);
    rig.deployment.restart(rig.master());
    FencedHold successor = rig.client().acquire(NAME);

    assertThatThrownBy(hold::close)
        .isInstanceOfAny(RedisUnavailableException.class, LockLostException.class);
    successor.close();
  }

  @Test
  void aConnectionThatWasCutWhileIdleDoesNotFailTheRelease() throws Exception {
    FencedHold hold = rig.client(link, PATIENT).acquire(NAME);
    link.cutOff();

    hold.close();

    assertThat(rig.keyExists()).isFalse();
  }

  @Test
  void tokensRiseAfterARestartAndTheOldHolderLearnsOfItsLoss() throws Exception {
    FencedHold before = rig.client().acquire(NAME);
    rig.master().run(Jedis::flushAll);
    FencedQueue survivor = rig.client();
    FencedHold afterEviction = survivor.acquire(NAME);
    assertThatThrownBy(before::close).isInstanceOf(LockLostException.class);
    afterEviction.close();

    rig.deployment.restart(rig.master());

    assertThat(List.of(before.token(), afterEviction.token(), survivor.acquire(NAME).token()))
        .isSorted()
        .doesNotHaveDuplicates();
  }
}
