package dev.lockbench.fencedqueue;

import static dev.lockbench.fencedqueue.Rig.KEY;
import static dev.lockbench.fencedqueue.Rig.NAME;
import static dev.lockbench.fencedqueue.Rig.PATIENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lockbench.fencedqueue.Rig.Call;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SetupTest extends WithEachLibrary {
  /** The rule that the manual gives. */
  private static final String ACL =
      "on >secret ~fq:* resetchannels &fq1-* +eval +evalsha +get +set +append +del +pttl +time +publish"
          + " +subscribe +pubsub +ping +select";

  private Servers servers(String login) {
    return Servers.single(rig.driver(URI.create(login)), rig.master().uri().getAuthority());
  }

  @Test
  void usesTheLoginAndDatabaseWithOnlyTheDocumentedRights() throws Exception {
    rig.master().run(redis -> redis.aclSetUser("app", ACL.split(" ", -1)));
    Servers servers = servers("redis://app:secret@unused:1/3");
    try (var holder = FencedQueue.connect(servers, PATIENT);
        var other = FencedQueue.connect(servers, PATIENT)) {
      FencedHold hold = holder.acquire(NAME);
      Call<FencedHold> waiter = Call.start(() -> other.acquire(NAME));
      Rig.await(() -> !rig.master().call(redis -> redis.pubsubChannels()).isEmpty());
      hold.close();

      assertThat(waiter.result().token()).isGreaterThan(hold.token());
      assertThat(rig.master().<String>call(redis -> redis.info("keyspace"))).contains("db3:");
      assertThat(rig.keyExists()).isFalse();
    }
  }

  @Test
  void theRuleAllowsEveryCommandThatTheScriptCalls() {
    assertThat(Pattern.compile("call\\('(\\w+)'").matcher(LockScript.SOURCE).results())
        .isNotEmpty()
        .allSatisfy(
            call ->
                assertThat(ACL.split(" ", -1))
                    .contains("+" + call.group(1).toLowerCase(Locale.ROOT)));
  }

  @Test
  void aWrongPasswordShowsAtOnce() {
    Servers servers = servers("redis://app:wrong@unused:1");
    // About once in a thousand, Lettuce reports its own close in place of Redis's answer.
    List<Throwable> errors =
        Stream.generate(() -> catchThrowable(() -> FencedQueue.connect(servers))).limit(3).toList();

    assertThat(errors)
        .allSatisfy(
            error ->
                assertThat(error)
                    .isInstanceOf(RedisUnavailableException.class)
                    .hasMessageContaining("cannot connect to Redis at"))
        .anySatisfy(error -> assertThat(error).hasMessageContaining("WRONGPASS"));
  }

  @Test
  void anErrorThatWaitingCannotCureEndsTheWait() {
    FencedQueue client = rig.client();
    rig.master().run(redis -> redis.set(KEY, "someone's data"));
    assertThatThrownBy(() -> client.acquire(NAME)).hasMessageContaining("something other");
    assertThat(rig.master().<String>call(redis -> redis.get(KEY))).isEqualTo("someone's data");

    rig.master().run(redis -> redis.aclSetUser("default", "-time"));
    assertThatThrownBy(() -> client.acquire("other")).isInstanceOf(RedisUnavailableException.class);
  }

  @Test
  void badSettingsNameTheirFix() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PATIENT.withLease(Duration.ZERO))
        .withMessageContaining("10 ms to one day");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PATIENT.withLocalHandOffs(1024))
        .withMessageContaining("0 to 1023");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Servers.single(rig.driver(URI.create("redis://unused:1")), "localhost"))
        .withMessageContaining("host:port");
  }
}
