package dev.lockbench.testbed.proxy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lockbench.testbed.Deployment;
import dev.lockbench.testbed.Layout;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.RedisProtocol;
import redis.clients.jedis.util.SafeEncoder;

class AddressRewriterTest {
  @ParameterizedTest
  @CsvSource({
    "CLUSTER, CLUSTER SLOTS; CLUSTER NODES; ROLE; INFO replication; GET a; GET b; GET c",
    "SENTINEL, SENTINEL MASTERS; SENTINEL GET-MASTER-ADDR-BY-NAME master; SENTINEL REPLICAS master; SENTINEL SENTINELS master; INFO sentinel",
    "REPLICATED, INFO replication; ROLE"
  })
  void noReplyLeadsAClientAroundTheProxy(Layout layout, String commands) {
    try (Testbed testbed = Testbeds.local();
        Deployment deployment = testbed.deploy(layout, 1);
        Proxy proxy = new Proxy();
        Link link = proxy.link(deployment, Tap.NONE)) {
      List<String> realPorts =
          deployment.nodes().stream().map(node -> Integer.toString(node.uri().getPort())).toList();
      for (RedisProtocol protocol : List.of(RedisProtocol.RESP2, RedisProtocol.RESP3)) {
        String script = commands.replace(" master", " " + deployment.masterName().orElse(""));
        List<String> direct =
            words(deployment.entryPoints().stream().map(Node::uri).toList(), protocol, script);

        assertThat(direct).containsAnyElementsOf(realPorts);
        assertThat(words(link.entryPoints(), protocol, script))
            .doesNotContainAnyElementsOf(realPorts);
      }
    }
  }

  @Test
  void aSentinelsEventNamesTheProxysPorts() {
    AddressRewriter rewriter =
        new AddressRewriter(
            (host, port) ->
                host.equals("10.0.0.1") ? OptionalInt.of(port + 1000) : OptionalInt.empty());

    assertThat(rewriter.rewrite(new Frame.Blob('$', "mymaster 10.0.0.1 7000 10.0.0.1 7001")).text())
        .isEqualTo("mymaster 127.0.0.1 8000 127.0.0.1 8001");
  }

  /** The words of every reply, leaving out counters, which may happen to equal a port. */
  private static List<String> words(List<URI> nodes, RedisProtocol protocol, String commands) {
    List<String> words = new ArrayList<>();
    for (URI node : nodes) {
      try (Jedis jedis =
          new Jedis(
              node.getHost(),
              node.getPort(),
              DefaultJedisClientConfig.builder()
                  .protocol(protocol)
                  .timeoutMillis(60_000)
                  .build())) {
        for (String command : commands.split("; ", -1)) {
          String[] parts = command.split(" ", -1);
          StringBuilder reply = new StringBuilder();
          Throwable error =
              catchThrowable(
                  () ->
                      reply.append(
                          SafeEncoder.encodeObject(
                              jedis.sendCommand(
                                  () -> parts[0].getBytes(StandardCharsets.UTF_8),
                                  Arrays.copyOfRange(parts, 1, parts.length)))));
          Matcher port = PORT.matcher(error == null ? reply : error.getMessage());
          port.results().forEach(found -> words.add(found.group(1)));
        }
      }
    }
    return words;
  }

  private static final Pattern PORT =
      Pattern.compile(
          "(?:127\\.0\\.0\\.1(?::|, )|[ ,]port(?:=|, )|master[_-]port(?::|=|, ))(\\d+)");
}
