package dev.lockbench.fencedqueue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lockbench.testbed.proxy.Fate;
import dev.lockbench.testbed.proxy.Link;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** With a long round trip, one thread's request does not wait for another's reply. */
class FarServerTest extends WithEachLibrary {
  private static final int THREADS = 40;

  @Test
  void aRequestReachesRedisWhileAnEarlierOneIsUnanswered() throws Exception {
    rig.master().run(redis -> redis.scriptLoad(LockScript.SOURCE));
    var tap = new Wiretap();
    Link link = rig.link(tap);
    FencedQueue client = rig.client(link, Rig.PATIENT);
    tap.nextReply.put("queue", Fate.Plain.HOLD);
    Rig.Call<FencedHold> first = Rig.Call.start(() -> client.acquire("first"));
    Rig.await(tap.nextReply::isEmpty);

    Rig.Call<FencedHold> second = Rig.Call.start(() -> client.acquire(Rig.NAME));

    Rig.await(rig::keyExists);
    link.heal();
    assertThat(second.result().token()).isGreaterThan(first.result().token());
  }

  @Test
  void eachThreadGetsTheReplyToItsOwnRequestAlsoWhenConnectionsAreCut() throws Exception {
    FencedQueue rival = rig.client();
    Link link = rig.link(Duration.ofMillis(2));
    FencedQueue client = rig.client(link, Rig.PATIENT);
    List<Rig.Call<Long>> grants = new ArrayList<>();
    for (int thread = 0; thread < THREADS; thread++) {
      String name = "key-" + thread;
      if (thread % 2 == 0) {
        rival.acquire(name);
      }
      grants.add(Rig.Call.start(() -> grantsInTwentyTries(client, name, link)));
    }

    for (int thread = 0; thread < THREADS; thread++) {
      assertThat(grants.get(thread).result()).isEqualTo(thread % 2 == 0 ? 0 : 20);
    }
  }

  private static long grantsInTwentyTries(FencedQueue client, String name, Link link)
      throws InterruptedException {
    long grants = 0;
    for (int attempt = 0; attempt < 20; attempt++) {
      Optional<FencedHold> hold = client.tryAcquire(name, Duration.ZERO);
      grants += hold.isPresent() ? 1 : 0;
      try {
        hold.ifPresent(FencedHold::close);
      } catch (RedisUnavailableException replyWasCut) {
        assertThat(replyWasCut).hasMessageContaining("is released");
      }
      if (name.endsWith("0") && attempt == 10) {
        link.cutOff();
      }
    }
    return grants;
  }
}
