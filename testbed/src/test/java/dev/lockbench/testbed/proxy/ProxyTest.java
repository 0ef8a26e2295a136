package dev.lockbench.testbed.proxy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPubSub;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.Transaction;
import redis.clients.jedis.exceptions.JedisConnectionException;

@Timeout(120)
class ProxyTest {
  private static Testbed testbed;
  private static Deployment redis;
  private static Proxy proxy;

  private final String key = UUID.randomUUID().toString();
  private final List<Exchange> seen = new CopyOnWriteArrayList<>();
  private volatile Function<Exchange, Fate> onRequest = command -> Fate.Plain.PASS;
  private volatile Function<Exchange, Fate> onReply = command -> Fate.Plain.PASS;
  private final Link link =
      proxy.link(
          redis,
          new Tap() {
            @Override
            public Fate onRequest(Exchange command) {
              seen.add(command);
              return onRequest.apply(command);
            }

            @Override
            public Fate onReply(Exchange exchange) {
              return onReply.apply(exchange);
            }
          });

  @BeforeAll
  static void start() {
    testbed = Testbeds.local();
    redis = testbed.deploy(Layout.SINGLE, 1);
    proxy = new Proxy();
  }

  @AfterAll
  static void stop() {
    proxy.close();
    testbed.close();
  }

  @AfterEach
  void closeLink() {
    link.close();
  }

  @ParameterizedTest
  @EnumSource(names = {"RESP2", "RESP3"})
  void eachCommandOfAPipelineIsRecordedWithItsOwnReply(RedisProtocol protocol) {
    try (Jedis jedis = connect(protocol);
        Pipeline pipeline = jedis.pipelined()) {
      pipeline.hset(key, "field", "value");
      pipeline.blpop(0.01, key + "-list");
      pipeline.hgetAll(key);
      pipeline.eval("return {1, {'message', 2}}");
    }

    assertThat(
            Stream.of("HSET", "BLPOP", "HGETALL", "EVAL").map(name -> command(name).reply().show()))
        .containsExactly("1", "nil", "[field value]", "[1 [message 2]]");
    Exchange blocking = command("BLPOP");
    assertThat(
            List.of(blocking.sent(), blocking.applied(), blocking.replied(), blocking.answered()))
        .isSorted()
        .doesNotContain(Exchange.NEVER);
  }

  @ParameterizedTest
  @EnumSource(names = {"RESP2", "RESP3"})
  void aMessageCanBeDroppedWithoutUpsettingTheReplies(RedisProtocol protocol) throws Exception {
    onReply =
        exchange ->
            exchange.isMessage() && exchange.reply().show().endsWith("first]")
                ? Fate.Plain.DROP
                : Fate.Plain.PASS;
    BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    JedisPubSub listener =
        new JedisPubSub() {
          @Override
          public void onSubscribe(String channel, int count) {
            if (count == 2) {
              Stream.of("first", "second")
                  .forEach(text -> redis.masters().get(0).run(direct -> direct.publish(key, text)));
            }
          }

          @Override
          public void onMessage(String channel, String text) {
            heard.add(text);
            unsubscribe();
          }
        };
    try (Jedis jedis = connect(protocol)) {
      jedis.subscribe(listener, key, key + "-other");
      jedis.echo("afterwards");
    }

    assertThat(heard).containsExactly("second");
    assertThat(command("ECHO").reply().show()).isEqualTo("afterwards");
  }

  @Test
  void aRefusedCommandIsNotAppliedAndSpoilsItsTransaction() {
    onRequest =
        command -> command.name().equals("INCR") ? new Fate.Refuse("OOM no room") : Fate.Plain.PASS;
    try (Jedis jedis = connect(RedisProtocol.RESP2)) {
      assertThatThrownBy(() -> jedis.incr(key)).hasMessage("OOM no room");
      Transaction transaction = jedis.multi();
      transaction.set(key, "1");
      transaction.incr(key);
      assertThatThrownBy(transaction::exec).hasMessageContaining("EXECABORT");
    }

    assertThat(value()).isNull();
  }

  @Test
  void aCutRequestIsNotAppliedButOneWhoseReplyIsCutIs() {
    onRequest = command -> command.name().equals("INCR") ? Fate.Plain.CUT : Fate.Plain.PASS;
    onReply = command -> command.name().equals("INCRBY") ? Fate.Plain.CUT : Fate.Plain.PASS;
    try (Jedis one = connect(RedisProtocol.RESP2);
        Jedis other = connect(RedisProtocol.RESP2)) {
      assertThatThrownBy(() -> one.incr(key)).isInstanceOf(JedisConnectionException.class);
      assertThatThrownBy(() -> other.incrBy(key, 10)).isInstanceOf(JedisConnectionException.class);
    }

    assertThat(value()).isEqualTo("10");
  }

  @Test
  void aHeldRequestArrivesAfterItsClientHasGone() throws Exception {
    onRequest = command -> Fate.Plain.HOLD;
    sendAndLeave("SET " + key + " late");
    assertThat(value()).isNull();

    link.heal();

    await(() -> command("SET").replied() != Exchange.NEVER);
    assertThat(value()).isEqualTo("late");
  }

  @Test
  void aPartitionLosesWhatAClosedConnectionHadSent() throws Exception {
    link.silence(link.allNodes());
    sendAndLeave("INCR " + key);

    link.heal();

    try (Jedis jedis = connect(RedisProtocol.RESP2)) {
      assertThat(jedis.incr(key)).isEqualTo(1);
    }
    assertThat(command("INCR").applied()).isEqualTo(Exchange.NEVER);
  }

  @Test
  void commandsThatAskForNoReplyTakeNoneFromOthers() throws Exception {
    try (Socket socket = socket()) {
      socket
          .getOutputStream()
          .write(
              "CLIENT REPLY SKIP\r\nECHO skipped\r\nCLIENT REPLY OFF\r\nECHO off\r\nCLIENT REPLY ON\r\nPING heard\r\n"
                  .getBytes(StandardCharsets.UTF_8));
      await(() -> seen.size() == 6 && command("PING").reply() != null);
    }

    assertThat(command("PING").reply().show()).isEqualTo("heard");
  }

  @Test
  void credentialsAreNotRecorded() throws Exception {
    sendAndLeave("HELLO 3 AUTH user secret\r\nAUTH secret");

    assertThat(seen).flatMap(Exchange::words).containsExactly("HELLO", "AUTH");
  }

  private void sendAndLeave(String commands) throws Exception {
    try (Socket socket = socket()) {
      socket.getOutputStream().write((commands + "\r\n").getBytes(StandardCharsets.UTF_8));
    }
    await(
        () ->
            seen.size() == commands.lines().count()
                && seen.stream()
                    .allMatch(
                        command -> command.abandoned() || command.answered() != Exchange.NEVER));
  }

  private Socket socket() throws IOException {
    URI port = link.entryPoints().get(0);
    return new Socket(InetAddress.getByName(port.getHost()), port.getPort());
  }

  private Jedis connect(RedisProtocol protocol) {
    URI port = link.entryPoints().get(0);
    return new Jedis(
        port.getHost(),
        port.getPort(),
        DefaultJedisClientConfig.builder().protocol(protocol).timeoutMillis(60_000).build());
  }

  private Exchange command(String name) {
    return seen.stream().filter(command -> command.name().equals(name)).findFirst().orElseThrow();
  }

  private String value() {
    return redis.masters().get(0).call(direct -> direct.get(key));
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(2);
    }
  }
}
